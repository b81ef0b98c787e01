import { expect, test } from "vitest";
import { overall } from "@/lib/reports/accuracy";
import { deleteAssignment } from "../assignments/update-assignment";
import { db } from "../platform/db";
import { startTable } from "../play/start-table";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { studentReport } from "./student-report";

useTestDatabase();

test("under every filter, the listed games add up to the figure above them", async () => {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher, { timeZone: "UTC" });
  const child = await makeStudent(classId);
  const assignment = await makeAssignment(classId);
  const [monday, tuesday] = [new Date("2026-03-02T12:00:00Z"), new Date("2026-03-03T12:00:00Z")];
  const twoDays = await startTable(child, { assignmentId: assignment.id });
  await playTable(child, twoDays.id, { at: monday, prompts: 3 });
  await playTable(child, twoDays.id, { at: tuesday, prompts: 2 });
  await playTable(child, (await startTable(child, { preset: "yacht" })).id, { at: monday, prompts: 1 });
  await db().table.updateMany({ data: { createdAt: monday } });
  await deleteAssignment(teacher, assignment.id);

  const expected = [
    [{}, [1, 5]],
    [{ from: "2026-03-03" }, [2]],
    [{ to: "2026-03-02" }, [1, 3]],
    [{ assignment: "free" }, [1]],
    [{ assignment: "assigned" }, [5]],
    [{ assignment: assignment.id, from: "2026-03-03" }, [2]],
  ] as const;
  for (const [filter, asked] of expected) {
    const { games, parts } = await studentReport(teacher, classId, child.id, filter);
    expect(games.map((game) => game.asked).sort(), JSON.stringify(filter)).toEqual(asked);
    expect(games.reduce((sum, game) => sum + game.asked, 0)).toBe(overall(parts).asked);
  }
});
