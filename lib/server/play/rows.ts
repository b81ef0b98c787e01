import { isLate, type Command, type Recorded, type Stepped } from "@/lib/engine/command";
import { statusOf } from "@/lib/engine/state";
import { STONES } from "@/lib/games";
import { DAY_NOT_BEGUN } from "@/lib/path/day-steps";
import { factOf, partOf, skillOf, type Question } from "@/lib/tutor/prompts";
import type { Attempt, Command as CommandRow, Prompt, Seat, TableStatus } from "../generated/client";
import { moveInDay, seatedGameRow, stepOfGame, type DayRow, type PathMove } from "../path/day-rows";
import { gameAt } from "./game-at";
import { waitingSince } from "./place";
import type { StoredTable } from "./read-table";

/** Answer times are capped, since a child may leave a question open and come back the next day. */
const LONGEST_ANSWER_MS = 10 * 60 * 1000;

type Row<Model> = { [Column in keyof Model]: unknown };

export interface Sent {
  id: string;
  command: Command;
  at: number;
  /** When the child could first have answered, if the table's clock has moved on since. */
  since?: number;
  /** For a stone of the path, the stage that it was chosen for. */
  stage?: number | null;
}

/** All that one step writes. */
export interface StepRows {
  table: StoredTable;
  status: TableStatus;
  command: Row<CommandRow>;
  prompt:
    | (Row<Prompt> &
        Pick<Prompt, "counted" | "placement" | "numerals" | "fact" | "firstTry" | "milliseconds">)
    | null;
  /** Whether the prompt's row is new, and so enters the daily totals. */
  opens: boolean;
  attempt: Row<Attempt> | null;
  /** Set when the step takes a hint back. `empty`: it was all the work on that prompt, whose row then goes. */
  unhinted: { studentId: string; seat: number; number: number; hintStep: number; empty: boolean } | null;
  /** Set when the step closes the table. */
  seats: Row<Pick<Seat, "position" | "completedAt" | "score">>[] | null;
  /** What it adds to children's days on the path. */
  days: DayRow[];
}

/** Stones say for themselves whether they show pips. In other games a child's dice style decides. */
function showsNumerals(table: StoredTable, seat: number, question: Question): boolean {
  if (table.game === STONES) return question.numerals === true;
  return table.dice !== "real" && table.students[seat]?.seesNumerals === true;
}

function workRows(
  table: StoredTable,
  recorded: Recorded | null,
  { command, at, since }: Sent,
): Pick<StepRows, "prompt" | "opens" | "attempt"> {
  const student = recorded && table.students[recorded.seat];
  if (!recorded || !student) return { prompt: null, opens: false, attempt: null };
  const { seat, number, question, attempt, firstTry, counted, playAlong, hintStep, opens } = recorded;
  // The device leaves out speech, pauses and the network. It cannot claim more than the server saw.
  const onDevice = "milliseconds" in command ? command.milliseconds : undefined;
  const taken = Math.min(at - (since ?? waitingSince(table, seat)), onDevice ?? Infinity);
  const milliseconds = Math.min(Math.max(0, Math.round(taken)), LONGEST_ANSWER_MS);
  const key = { tableId: table.id, seat, number, at: new Date(at) };
  return {
    opens,
    prompt: {
      ...key,
      studentId: student.id,
      game: table.game,
      assignmentId: table.assignmentId,
      dice: table.dice,
      kind: question.kind,
      part: partOf(question),
      skill: skillOf(question),
      fact: factOf(question),
      question,
      firstTry,
      counted: counted && !question.placement,
      placement: counted && question.placement === true,
      numerals: showsNumerals(table, seat, question),
      playAlong,
      milliseconds: attempt && milliseconds,
      hintStep,
    },
    attempt: attempt && { ...key, ...attempt, milliseconds },
  };
}

function unhintedBy(table: StoredTable, command: Command): StepRows["unhinted"] {
  const student = table.students[command.seat];
  if (command.type !== "hintUnseen" || !student) return null;
  const { seat, prompt: number, before } = command;
  return { studentId: student.id, seat, number, hintStep: before.hintStep, empty: before.steps === 0 };
}

/** The table with its child's day brought up to date, and the rows that store that. */
function dayRows(
  before: StoredTable,
  { command, at, stage = null }: Sent,
  { table, status, prompt, opens, attempt, unhinted, seats }: Omit<StepRows, "days">,
): Pick<StepRows, "table" | "days"> {
  if (table.seated) {
    const finishers = table.students.filter((_, seat) => seats?.[seat]?.completedAt);
    return { table, days: finishers.flatMap((student) => (student ? seatedGameRow(student.id) : [])) };
  }
  const [student] = table.students;
  if (table.pathMinutes === null || !student || command.type === "end") return { table, days: [] };
  const turns = ({ state }: StoredTable): number => gameAt(state.setup).progress(state.board).turnsPlayed;
  const move: PathMove = {
    step: stepOfGame(table.game),
    waitedMs: isLate(command) ? 0 : at - Math.max(before.clock.changedAt, ...before.clock.actedAt),
    ends: seats && status === "finished" ? "game" : turns(table) > turns(before) ? "turn" : null,
    stage,
    ageMs: at - before.clock.joinedAt,
    asked: Number(opens) - Number(unhinted?.empty ?? false),
    firstAnswer: opens && attempt ? { right: prompt?.firstTry === true, late: isLate(command) } : null,
  };
  const { day, row } = moveInDay(student.id, table.pathDay ?? DAY_NOT_BEGUN, move, table.pathMinutes);
  return { table: { ...table, pathDay: day }, days: [row] };
}

export function rowsOf(before: StoredTable, sent: Sent, stepped: Stepped): StepRows {
  const { id, command, at } = sent;
  // A late command is no sign that its child is at the table now, and does not close the table a second time.
  const late = isLate(command);
  const { state, rolled, outcome, recorded } = stepped;
  const game = gameAt(state.setup);
  const status = statusOf(game, state);
  const revision = before.revision + 1;
  const clock = {
    ...before.clock,
    changedAt: state.version > before.state.version ? at : before.clock.changedAt,
    actedAt: late ? before.clock.actedAt : before.clock.actedAt.with(command.seat, at),
  };
  const closedSeat = (score: number, position: number): NonNullable<StepRows["seats"]>[number] => {
    const completed = status === "finished" && state.seats[position]?.lastTurnByBot === false;
    const scored = completed && !game.unscored;
    return { position, completedAt: completed ? new Date(at) : null, score: scored ? score : null };
  };
  const rows = {
    table: { ...before, state, revision, clock },
    status,
    command: { tableId: before.id, revision, id, body: command, rolled, outcome, at: new Date(at) },
    ...workRows(before, recorded, sent),
    unhinted: unhintedBy(before, command),
    seats: status === "playing" || late ? null : game.progress(state.board).totals.map(closedSeat),
  };
  return { ...rows, ...dayRows(before, sent, rows) };
}
