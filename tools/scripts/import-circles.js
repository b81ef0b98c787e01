// Fails if files import one another in a circle. ESLint's no-cycle rule would skip imports of types.
import path from "node:path";
import ts from "typescript";

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
const sources = new Set(fileNames.filter((file) => !/\/(\.next|server\/generated)\//.test(file)));
const checked = new Set();

/** @param {string} file @returns {string[]} */
function importsOf(file) {
  return ts
    .preProcessFile(ts.sys.readFile(file))
    .importedFiles.filter(({ fileName }) => /^(\.|@\/)/.test(fileName))
    .map(({ fileName }) => ts.resolveModuleName(fileName, file, options, ts.sys).resolvedModule)
    .map((module) => module?.resolvedFileName)
    .filter((imported) => sources.has(imported));
}

/** @param {string} file @param {string[]} trail the files whose imports led to this one */
function visit(file, trail) {
  if (trail.includes(file)) {
    const circle = [...trail.slice(trail.indexOf(file)), file].map((each) => path.relative(".", each));
    console.error(`These files import one another in a circle:\n  ${circle.join("\n  ")}`);
    process.exitCode = 1;
  } else if (!checked.has(file)) {
    checked.add(file);
    for (const imported of importsOf(file)) visit(imported, [...trail, file]);
  }
}

for (const file of sources) visit(file, []);
