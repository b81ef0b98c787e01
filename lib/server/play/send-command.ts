import { isLate, refuse, type Command } from "@/lib/engine/command";
import type { Game } from "@/lib/engine/game";
import type { DiceSource } from "@/lib/engine/seeded";
import { sensibleCommand, step } from "@/lib/engine/step";
import type { CommandReply, Outcome, RefusalReason, WireCommand } from "@/lib/engine/wire";
import { readNumber } from "@/lib/tutor/read-number";
import { chooseStone } from "../path/choose-stone";
import { limitRate } from "../platform/http/rate-limit";
import { practiceDiceFor } from "../skills";
import { fairDice } from "./fair-dice";
import { gameAt } from "./game-at";
import { handOverInMs, placeAt, type Place } from "./place";
import { readTableAccess, type StoredTable, type TableAccess } from "./read-table";
import { rowsOf } from "./rows";
import { stepLate, type Accepted } from "./step-late";
import { storeStep } from "./store-step";
import { viewOf } from "./view-table";

/** What tests replace. No route or setting reaches it. */
export interface Surroundings {
  now: () => number;
  dice: DiceSource;
  admit: (accountId: string) => Promise<void>;
}

const LIVE: Surroundings = { now: () => Date.now(), dice: fairDice, admit: limitRate };

type Unnumbered = WireCommand extends infer Each
  ? Each extends WireCommand
    ? Omit<Each, "id">
    : never
  : never;

function commandFrom(
  game: Game,
  table: StoredTable,
  place: Place,
  wire: Exclude<Unnumbered, { type: "hintUnseen" }>,
  now: number,
): Command | RefusalReason {
  const { state } = table;
  const { activeSeat } = game.progress(state.board);
  switch (wire.type) {
    case "answer": {
      const { entry, ...rest } = wire;
      if (entry.type !== "number") return { ...rest, answer: entry };
      const value = readNumber(entry.typed);
      return value === null ? "unreadable" : { ...rest, answer: { type: "number", value } };
    }
    case "botMove": {
      if (wire.version !== state.version) return "stale";
      const command = sensibleCommand(game, state);
      return command?.byBot ? command : "illegal";
    }
    case "handToBot": {
      if (wire.version !== state.version) return "stale";
      const wait = handOverInMs(table, place, activeSeat, now);
      if (wait === null || activeSeat === null) return "illegal";
      return wait > 0 ? "tooSoon" : { type: "handToBot", seat: activeSeat };
    }
    case "takeBack":
      return { type: "takeBack", seat: wire.seat };
    default:
      return wire;
  }
}

/**
 * Applies a command to the table. An answer whose question has closed is still accepted, for the child's record
 * only.
 */
async function accept(
  { actor, table, paused }: TableAccess,
  place: Place,
  wire: Unnumbered,
  now: number,
  fair: DiceSource,
): Promise<Accepted | RefusalReason> {
  if (wire.type === "hintUnseen")
    return stepLate(table, place, { ...wire, hintId: `${wire.seat}:${wire.hintId}` });
  const plays = place.plays.includes(wire.seat);
  // A paused page takes no answer, so one that arrives in a pause was given before it.
  if (wire.type !== "answer" && (!plays || paused)) return plays ? "paused" : "notYourSeat";

  const { state } = table;
  const game = gameAt(state.setup);
  const command = commandFrom(game, table, place, wire, now);
  if (typeof command === "string") return command;
  const walk = command.type === "roll" && actor.role === "student" && game.walk?.(state.board);
  if (walk) {
    const { stone, stage } = await chooseStone(actor.id, walk, table.pathMinutes, new Date(now), fair);
    const rolled = { ...command, stone };
    const stepped = step(game, state, rolled, fair);
    return stepped.ok ? { command: rolled, stepped, stage } : stepped.reason;
  }
  const leans = table.dice === "practice" && command.type === "roll";
  const dice = leans ? await practiceDiceFor(actor.id, state) : fair;
  const stepped = plays ? step(game, state, command, dice) : refuse("notYourSeat");
  if (stepped.ok) return { command, stepped };
  return command.type === "answer" && stepped.reason !== "unreadable"
    ? stepLate(table, place, command)
    : stepped.reason;
}

/** Takes a sign-in's id, not an actor, so that checking the sign-in is part of the move's one read. */
export async function sendCommand(
  sessionId: string,
  tableId: string,
  { id: ownId, ...wire }: WireCommand,
  surroundings: Surroundings = LIVE,
): Promise<CommandReply> {
  // The id includes the seat, so that a child cannot reuse a classmate's id to read that command's outcome.
  const id = `${wire.seat}:${ownId}`;

  // If another command is stored first, this one stores nothing and tries again on the new state.
  for (;;) {
    const access = await readTableAccess(sessionId, tableId, id, surroundings.now());
    await surroundings.admit(access.actor.id);
    const { table } = access;
    const now = surroundings.now();
    const reply = (outcome: Outcome, seen = table): CommandReply => ({
      outcome,
      view: viewOf({ ...access, table: seen }, now),
    });
    const refused = (reason: RefusalReason): CommandReply => reply({ type: "refused", reason });

    const place = placeAt(table, access.actor, now);
    if (access.earlier && place.plays.includes(wire.seat)) return reply(access.earlier);
    const accepted = await accept(access, place, wire, now, surroundings.dice);
    if (access.earlier && accepted !== "notYourSeat") return reply(access.earlier);
    if (typeof accepted === "string") return refused(accepted);

    const { stepped, since, stage } = accepted;
    const hosts = table.seating === "sharedDevice" && !isLate(accepted.command);
    const command = hosts ? { ...accepted.command, from: place.seat } : accepted.command;
    const hostSeat = hosts ? place.seat : table.hostSeat;
    const outcome: Outcome = command.byBot ? { type: "done" } : stepped.outcome;
    const rows = rowsOf(
      { ...table, hostSeat },
      { id, command, at: now, since, stage },
      { ...stepped, outcome },
    );
    if (await storeStep(table, rows)) return reply(outcome, rows.table);
  }
}
