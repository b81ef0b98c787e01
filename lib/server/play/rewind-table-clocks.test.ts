import { expect, test } from "vitest";
import { presetOf } from "@/lib/games";
import { db } from "../platform/db";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../testing/school";
import { createTable } from "./create-table";
import { HAND_OVER_MS, handOverInMs } from "./place";
import { readTable } from "./read-table";
import { rewindTableClocks } from "./rewind-table-clocks";

useTestDatabase();

const NOW = Date.parse("2026-03-03T10:00:00Z");
const AHEAD = NOW + 86_400_000;

test.each([
  [
    { joinedAt: AHEAD, changedAt: AHEAD, actedAt: [0, AHEAD] },
    { joinedAt: NOW, changedAt: NOW, actedAt: [0, NOW] },
  ],
  [
    { joinedAt: 5, changedAt: 7, actedAt: [9, AHEAD] },
    { joinedAt: 5, changedAt: 7, actedAt: [9, NOW] },
  ],
])(
  "a seat that fell silent a day ahead can be handed to a bot after the usual wait",
  async (clock, rewound) => {
    const { id: classId } = await makeClass(await makeTeacher());
    const studentIds = [(await makeStudent(classId)).id, (await makeStudent(classId)).id];
    const { game, rules } = presetOf("classicSevens");
    const id = await createTable(db(), { classId, game, rules, seating: "ownDevices", studentIds });
    await db().table.update({ where: { id }, data: { clock } });

    await rewindTableClocks(NOW);

    const table = await readTable(id);
    expect(table.clock).toEqual(rewound);
    expect(handOverInMs(table, { seat: 0, plays: [0] }, 1, NOW)).toBe(HAND_OVER_MS);
  },
);
