import { diceFrom, type Random } from "@/lib/engine/seeded";
import { step } from "@/lib/engine/step";
import { gameOf } from "@/lib/games";
import { newTable, type NewTable, type TableSpec } from "../play/create-table";
import type { StoredTable } from "../play/read-table";
import { rowsOf, type StepRows } from "../play/rows";
import { nextCommand, type Ability } from "./sample-child";

/** A finished table as the rows that real play would have left. */
export interface SimulatedTable {
  table: NewTable["table"];
  seats: object[];
  commands: StepRows["command"][];
  prompts: NonNullable<StepRows["prompt"]>[];
  attempts: NonNullable<StepRows["attempt"]>[];
}

/** Plays one game through the real engine, in memory: a database round trip for each move would take minutes. */
export function simulateTable(
  spec: TableSpec,
  abilities: Ability[],
  startsAt: number,
  random: Random,
): SimulatedTable {
  const game = gameOf(spec.game);
  const dice = diceFrom(random);
  const fresh = newTable(spec, dice, new Date(startsAt));
  const students = fresh.seats.map(({ studentId: id }) => (id ? { id } : null));
  let table = { assignmentId: null, ...fresh.table, students } as unknown as StoredTable;
  let at = startsAt;
  const steps: StepRows[] = [];

  for (let command; (command = nextCommand(game, table.state, abilities, random));) {
    const stepped = step(game, table.state, command, dice);
    if (!stepped.ok) throw new Error(`A simulated child was refused: ${stepped.reason}`);
    const seconds = stepped.recorded ? (abilities[command.seat]?.secondsToAnswer ?? 0) : 2;
    at += Math.round(seconds * 1000 * (0.5 + random()));
    const rows = rowsOf(table, { id: `simulated-${steps.length}`, command, at }, stepped);
    steps.push(rows);
    table = rows.table;
  }

  // A prompt keeps the outcome of its first step, and the hint level of its last.
  const prompts = new Map<unknown, SimulatedTable["prompts"][number]>();
  for (const { prompt } of steps) {
    if (prompt)
      prompts.set(prompt.number, { ...(prompts.get(prompt.number) ?? prompt), hintStep: prompt.hintStep });
  }
  const { state, clock, revision } = table;
  return {
    table: {
      ...fresh.table,
      state,
      clock,
      revision,
      status: "finished",
      updatedAt: new Date(at),
    },
    seats: fresh.seats.map((seat, position) => ({
      ...seat,
      ...steps.at(-1)?.seats?.[position],
      open: false,
    })),
    commands: steps.map(({ command }) => command),
    prompts: [...prompts.values()],
    attempts: steps.flatMap(({ attempt }) => attempt ?? []),
  };
}
