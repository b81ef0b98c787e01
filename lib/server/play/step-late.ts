import type { Command, Stepped } from "@/lib/engine/command";
import { hintUnseenFor, lateAnswerFor, stepsShowing } from "@/lib/engine/history";
import { step } from "@/lib/engine/step";
import type { RefusalReason } from "@/lib/engine/wire";
import { fairDice } from "./fair-dice";
import { gameAt } from "./game-at";
import type { Place } from "./place";
import { readHistory, type StoredStep } from "./read-history";
import type { StoredTable } from "./read-table";
import type { Sent } from "./rows";

export interface Accepted extends Pick<Sent, "since" | "stage"> {
  command: Command;
  stepped: Stepped;
}

type Late = Extract<Command, { type: "answer" }> | { type: "hintUnseen"; seat: number; hintId: string };

function shownSince(shown: StoredStep[], history: StoredStep[], seat: number, prompt: number): number {
  const own = history.findLast(
    ({ command }) => command.seat === seat && "prompt" in command && command.prompt === prompt,
  );
  return (own ?? shown[0])?.at.getTime() ?? 0;
}

/** Handles an answer or an unseen hint for a question that has moved on, by finding that question in the table's log. */
export async function stepLate(
  table: StoredTable,
  place: Place,
  sent: Late,
): Promise<Accepted | RefusalReason> {
  const { state } = table;
  const game = gameAt(state.setup);
  const plays = place.plays.includes(sent.seat);
  const own = plays || sent.seat === place.seat;
  if (!own && table.seating !== "sharedDevice") return "notYourSeat";

  const history = await readHistory(table.id, state.setup, table.revision);
  const command =
    sent.type === "answer" ? lateAnswerFor(game, history, sent) : hintUnseenFor(history, sent.hintId);
  const prompt = sent.type === "answer" ? sent.prompt : typeof command === "string" ? 0 : command.prompt;
  const shown = stepsShowing(game, history, prompt);
  // A device that no longer plays for a partner may still hand in what the partner answered on it.
  if (!own && !shown.some((past) => past.command.from === place.seat)) return "notYourSeat";
  if (typeof command === "string") return command;

  if (plays && sent.type === "answer" && command.type === "lateAnswer") {
    // Only another tab's step came between, so this is simply the next try.
    const next = { ...sent, step: command.before.steps };
    const stepped = step(game, state, next, fairDice);
    if (stepped.ok) return { command: next, stepped };
  }
  const stepped = step(game, state, command, fairDice);
  return stepped.ok
    ? { command, stepped, since: shownSince(shown, history, sent.seat, prompt) }
    : stepped.reason;
}
