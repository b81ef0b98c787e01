import { diceFrom, type Random } from "@/lib/engine/seeded";
import { step } from "@/lib/engine/step";
import type { Walk } from "@/lib/engine/stone";
import { gameOf } from "@/lib/games";
import type { DaySoFar } from "@/lib/path/day-steps";
import type { ChosenStone } from "../path/choose-stone";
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

/** What the server adds at a table of the path. */
export interface PathGuide {
  pathDay: DaySoFar;
  chooseStone(walk: Walk): ChosenStone;
  onStep(rows: StepRows): void;
}

/** Plays one game through the real engine, in memory: a database round trip for each move would take minutes. */
export function simulateTable(
  spec: TableSpec,
  abilities: Ability[],
  startsAt: number,
  random: Random,
  guide?: PathGuide,
): SimulatedTable {
  const game = gameOf(spec.game);
  const dice = diceFrom(random);
  const fresh = newTable(spec, dice, new Date(startsAt));
  const students = fresh.seats.map(({ studentId: id }) => (id ? { id } : null));
  let table = {
    assignmentId: null,
    pathMinutes: null,
    ...fresh.table,
    students,
    pathDay: guide?.pathDay,
  } as unknown as StoredTable;
  let at = startsAt;
  const steps: StepRows[] = [];

  for (let next; (next = nextCommand(game, table.state, abilities, random));) {
    const walk = next.type === "roll" && game.walk?.(table.state.board);
    const chosen = walk ? guide?.chooseStone(walk) : undefined;
    const command = chosen ? { ...next, stone: chosen.stone } : next;
    const stepped = step(game, table.state, command, dice);
    if (!stepped.ok) throw new Error(`A simulated child was refused: ${stepped.reason}`);
    const seconds = stepped.recorded ? (abilities[command.seat]?.secondsToAnswer ?? 0) : 2;
    at += Math.round(seconds * 1000 * (0.5 + random()));
    const rows = rowsOf(
      table,
      { id: `simulated-${steps.length}`, command, at, stage: chosen?.stage },
      stepped,
    );
    guide?.onStep(rows);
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
