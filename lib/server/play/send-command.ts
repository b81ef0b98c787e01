import type { Command } from "@/lib/engine/command";
import type { DiceSource, Game } from "@/lib/engine/game";
import { sensibleCommand, step } from "@/lib/engine/step";
import type { CommandReply, Outcome, RefusalReason, WireCommand } from "@/lib/engine/wire";
import { readNumber } from "@/lib/tutor/read-number";
import { limitRate } from "../http/rate-limit";
import { practiceDiceFor } from "../skills";
import { fairDice } from "./fair-dice";
import { gameAt } from "./game-at";
import { handOverInMs, placeAt, type Place } from "./place";
import { readVisit, type StoredTable } from "./read-table";
import { rowsOf } from "./rows";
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
  wire: Unnumbered,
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

/** Takes a sign-in's id, not an actor, so that checking the sign-in is part of the move's one read. */
export async function sendCommand(
  sessionId: string,
  tableId: string,
  { id: ownId, ...wire }: WireCommand,
  surroundings: Surroundings = LIVE,
): Promise<CommandReply> {
  // With its seat, so that no child can ask for the outcome of another's command.
  const id = `${wire.seat}:${ownId}`;

  // A pass that stores nothing lost to another command, so the table as a whole always makes progress.
  for (;;) {
    const visit = await readVisit(sessionId, tableId, id);
    await surroundings.admit(visit.actor.id);
    const { table } = visit;
    const now = surroundings.now();
    const reply = (outcome: Outcome, seen = table): CommandReply => ({
      outcome,
      view: viewOf({ ...visit, table: seen }, now),
    });
    const refused = (reason: RefusalReason): CommandReply => reply({ type: "refused", reason });

    const place = placeAt(table, visit.actor, now);
    if (!place.plays.includes(wire.seat)) return refused("notYourSeat");
    if (visit.earlier) return reply(visit.earlier);
    if (visit.paused) return refused("paused");

    const game = gameAt(table.state.setup);
    const command = commandFrom(game, table, place, wire, now);
    if (typeof command === "string") return refused(command);
    const leans = table.dice === "practice" && command.type === "roll";
    const dice = leans ? await practiceDiceFor(visit.actor.id, table.state) : surroundings.dice;
    const stepped = step(game, table.state, command, dice);
    if (!stepped.ok) return refused(stepped.reason);

    const hostSeat = table.seating === "sharedDevice" ? place.seat : null;
    const outcome: Outcome = command.byBot ? { type: "done" } : stepped.outcome;
    const rows = rowsOf({ ...table, hostSeat }, { id, command, at: now }, { ...stepped, outcome });
    if (await storeStep(table, rows)) return reply(outcome, rows.table);
  }
}
