import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/seeded";
import { backupStream, saveBackup } from "@/lib/server/backup/make-backup";
import { sendCommand } from "@/lib/server/play/send-command";
import { startTable } from "@/lib/server/play/start-table";
import { viewTable } from "@/lib/server/play/view-table";
import { useTestDatabase } from "@/lib/server/testing/database";
import { testSurroundings } from "@/lib/server/testing/play-table";
import { makeClass, makeStudent, makeTeacher } from "@/lib/server/testing/school";
import { chooseCommand } from "@/tools/simulated-child";
import { audit, readStored } from "./audit";

useTestDatabase();

const answers = [];
let stored;

beforeAll(async () => {
  const child = await makeStudent((await makeClass(await makeTeacher())).id);
  const { id: tableId } = await startTable(child, { preset: "classicSevens" });
  const [random, surroundings] = [seededRandom(1), testSurroundings()];
  for (let view = await viewTable(child, tableId), command; (command = chooseCommand(view, random));) {
    const reply = await sendCommand(child.sessionId, tableId, command, surroundings);
    if (command.type === "answer") answers.push({ tableId, command, outcome: reply.outcome.type });
    view = reply.view;
  }
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-"));
  await saveBackup(backupStream(), path.join(folder, "audit.backup"));
  stored = await readStored(path.join(folder, "audit.backup"));
  fs.rmSync(folder, { recursive: true });
});

const auditWith = (changes) => audit({ ...stored, ...changes }, answers, answers);

test("an untouched game passes the audit", () => {
  expect(answers.length).toBeGreaterThan(5);
  expect(auditWith({})).toEqual({ lost: 0, duplicated: 0, inconsistent: 0 });
});

test("the audit finds a missing attempt, and one stored twice", () => {
  expect(auditWith({ Attempt: stored.Attempt.slice(1) }).lost).toBe(1);
  expect(auditWith({ Attempt: [...stored.Attempt, { ...stored.Attempt[0], try: "9" }] }).duplicated).toBe(1);
});

test("the audit finds a log with a gap, and totals or a memory that are off", () => {
  expect(auditWith({ Command: stored.Command.slice(1) }).inconsistent).toBe(1);
  expect(auditWith({ DailyTotal: [] }).inconsistent).toBe(1);
  expect(auditWith({ FactMemory: stored.FactMemory.slice(1) }).inconsistent).toBe(1);
});

test("the audit finds an answer that was sent and refused, and a first try that did not count", () => {
  const refused = {
    ...answers[0],
    command: { ...answers[0].command, id: "refused", prompt: 999 },
    outcome: "refused",
  };
  expect(audit(stored, [...answers, refused], [...answers, refused]).lost).toBe(1);
  const first = stored.Prompt.find(({ firstTry }) => firstTry === "true");
  const Prompt = stored.Prompt.map((row) => (row === first ? { ...row, firstTry: "false" } : row));
  expect(auditWith({ Prompt }).lost).toBe(1);
});
