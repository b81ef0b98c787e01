// Adds up the reports of Vitest and Playwright. A step that failed counts even if it left no failed test.
import fs from "node:fs";

const reports = (fs.existsSync("test-results") ? fs.readdirSync("test-results") : [])
  .filter((name) => name.endsWith(".json"))
  .map((name) => JSON.parse(fs.readFileSync(`test-results/${name}`, "utf8")));
const sum = (count) => reports.reduce((total, report) => total + count(report), 0);

const passed = sum((report) => report.numPassedTests ?? report.stats.expected);
const failedTests = sum((report) => report.numFailedTests ?? report.stats.unexpected);
const failed = Math.max(failedTests, Number(process.argv[2]));

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
