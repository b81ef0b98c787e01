// Builds late answers and undone hints from a table's log, since its state holds only the prompts that are open.
import type { Answer } from "@/lib/tutor/question";
import type { Command, HintUnseen, LateAnswer, Stepped } from "./command";
import type { Game } from "./game";
import { currentPrompt, mayPlayAlong } from "./prompts";
import { NO_WORK, type TableState, type Work } from "./state";
import type { RefusalReason } from "./wire";

/** One stored command, with what it did. */
export type PastStep = Stepped & { id: string; command: Command };

type Answering = Extract<Command, { type: "answer" }>;

function stepsOn(history: PastStep[], seat: number, prompt: number): PastStep[] {
  return history.filter(
    ({ command }) =>
      "prompt" in command && command.prompt === prompt && command.seat === seat && !command.byBot,
  );
}

function workAfter(step: PastStep | undefined): Work {
  return step?.command.type === "hintUnseen" ? step.command.before : (step?.recorded?.work ?? NO_WORK);
}

function keyOf(answer: Answer): string {
  if (answer.type === "number") return String(answer.value);
  return answer.type === "group" ? `dice ${answer.positions.toSorted().join()}` : answer.type;
}

/** Whether a double tap or a second tab has given this answer already. */
function isRepeat(own: PastStep[], { step, answer }: Answering): boolean {
  return own.some(({ recorded }) => {
    if (!recorded?.attempt || keyOf(recorded.attempt.answer) !== keyOf(answer)) return false;
    return recorded.work.solved || recorded.work.steps > step;
  });
}

/** The steps after which this prompt was on the table. */
export function stepsShowing<Step extends PastStep>(game: Game, history: Step[], prompt: number): Step[] {
  return history.filter(({ state }) => currentPrompt(game, state)?.number === prompt);
}

function playsAlong(game: Game, state: TableState, seat: number): boolean {
  return game.progress(state.board).activeSeat !== seat;
}

/** What to log for an answer that `step` has refused, if the prompt was ever put to its seat. */
export function lateAnswerFor(game: Game, history: PastStep[], sent: Answering): LateAnswer | RefusalReason {
  const { seat, prompt, answer, milliseconds } = sent;
  const own = stepsOn(history, seat, prompt);
  if (isRepeat(own, sent)) return "stale";
  const before = workAfter(own.at(-1));
  // Compared with all of the seat's commands, not `before.steps`: the page may have counted a hint that was later undone.
  if (sent.step > own.length) return "illegal";

  for (const { state } of stepsShowing(game, history, prompt).toReversed()) {
    const { question } = currentPrompt(game, state)!;
    const playAlong = playsAlong(game, state, seat);
    if (playAlong ? !mayPlayAlong(state, seat, question) : state.seats[seat]?.bot) continue;
    const counted = state.seats[seat]?.spoiledTurn !== game.progress(state.board).turnsPlayed;
    const timed = milliseconds !== undefined && { milliseconds };
    return { type: "lateAnswer", seat, prompt, answer, ...timed, question, playAlong, counted, before };
  }
  return "notYourTurn";
}

/** Only the latest step on a prompt can be undone. Otherwise a page could read the worked answer and then undo every hint. */
export function hintUnseenFor(history: PastStep[], hintId: string): HintUnseen | RefusalReason {
  const index = history.findIndex(({ id }) => id === hintId);
  const hint = history[index];
  if (hint?.command.type !== "hint") return "stale";
  const { seat, prompt } = hint.command;
  const own = stepsOn(history, seat, prompt);
  if (own.at(-1) !== hint) return "stale";

  // Restore `spoiledTurn` too, unless a later worked answer has changed it since.
  const [earlier, then, now] = [history[index - 1], hint, history.at(-1)].map(
    (step) => step?.state.seats[seat]?.spoiledTurn ?? null,
  );
  const spoiledTurn = (now === then ? earlier : now) ?? null;
  return { type: "hintUnseen", seat, prompt, before: workAfter(own.at(-2)), spoiledTurn };
}
