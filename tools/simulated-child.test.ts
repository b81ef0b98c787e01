import { expect, it } from "vitest";
import { seededRandom } from "@/lib/engine/seeded";
import { sendCommand } from "@/lib/server/play/send-command";
import { startTable } from "@/lib/server/play/start-table";
import { viewTable } from "@/lib/server/play/view-table";
import { useTestDatabase } from "@/lib/server/testing/database";
import { testSurroundings } from "@/lib/server/testing/play-table";
import { makeAssignment, makeClass, makeStudent, makeTeacher } from "@/lib/server/testing/school";
import { chooseCommand } from "./simulated-child";

useTestDatabase();

it.each([
  [{ preset: "takeAwayStonesPast10" }, ["takeAway"]],
  [{ preset: "littleYacht", rules: { card: "numbers", times: true, gap: true } }, ["times", "gap"]],
])("plays %j to the end from what a page is sent", async (rules, kinds) => {
  const { id: classId } = await makeClass(await makeTeacher());
  const child = await makeStudent(classId);
  const { id } = await startTable(child, { assignmentId: (await makeAssignment(classId, rules)).id });
  const [random, surroundings] = [seededRandom(1), testSurroundings()];
  const solved = new Set<string>();
  let view = await viewTable(child, id);
  for (let command; (command = chooseCommand(view, random));) {
    const reply = await sendCommand(child.sessionId, id, command, surroundings);
    expect(reply.outcome.type).not.toBe("refused");
    if (reply.outcome.type === "right") solved.add(reply.outcome.kind);
    view = reply.view;
  }
  expect(view.status).toBe("finished");
  expect([...solved]).toEqual(expect.arrayContaining(kinds));
});
