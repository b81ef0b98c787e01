import { afterEach, expect, test } from "vitest";
import { GAMES } from "@/lib/games";
import { db } from "../platform/db";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { replayTable } from "./replay-table";
import { sendCommand } from "./send-command";
import { startTable } from "./start-table";
import { viewTable } from "./view-table";

useTestDatabase();

const released = GAMES.yacht;
afterEach(() => void (GAMES.yacht = released));

/** As a later release might: every die shows 6. */
function changeTheRules() {
  GAMES.yacht = {
    ...released,
    rulesVersion: released.rulesVersion + 1,
    move: (state, move) => released.move(state, move, (count) => Array(count).fill(6)),
    earlierRules: { ...released.earlierRules, [released.rulesVersion]: { move: released.move } },
  };
}

async function newTable() {
  const child = await makeStudent((await makeClass(await makeTeacher())).id);
  return { child, ...(await startTable(child, { preset: "littleYacht" })) };
}

const stored = (id) => db().table.findUniqueOrThrow({ where: { id } });

test("a table is played and replayed under the rules version that it began with", async () => {
  const old = await newTable();
  await playTable(old.child, old.id, { prompts: 2 });
  changeTheRules();
  const fresh = await newTable();

  const facesAt = async ({ child, id }) => {
    const { prompts } = await playTable(child, id);
    const table = await stored(id);
    expect((await replayTable(table)).at(-1).state).toEqual(table.state);
    return new Set(prompts.flatMap(({ question }) => question.dice));
  };
  expect((await facesAt(old)).size).toBeGreaterThan(1);
  expect(await facesAt(fresh)).toEqual(new Set([6]));
});

test("a table from a newer release is refused, and left as it is", async () => {
  changeTheRules();
  const { child, id } = await newTable();
  GAMES.yacht = released;
  const before = await stored(id);

  const refusal = { code: "newerRules", message: expect.stringContaining("newer Pipsum") };
  const roll = { id: "first-roll", type: "roll", seat: 0, version: 0 } as const;
  await expect(sendCommand(child.sessionId, id, roll)).rejects.toMatchObject(refusal);
  await expect(viewTable(child, id)).rejects.toMatchObject(refusal);
  await expect(replayTable(before)).rejects.toMatchObject(refusal);
  expect(await stored(id)).toEqual(before);
});
