import type { RefusalReason, TableView, Verdict } from "@/lib/engine/wire";
import type { PromptKind } from "@/lib/tutor/prompts";
import type { NumberSentence } from "@/lib/tutor/question";

/** What the viewer can do now: start a turn, answer, choose how to go on, or only look. */
export type Phase = "roll" | "answer" | "choose" | "watch" | "over";

export interface Confirmed {
  type: "right";
  seat: number;
  own: boolean;
  kind: PromptKind;
  sentence: NumberSentence | null;
}

/** Why a tap did nothing: the server's reason, or `noDice` or `failed`, which the page decides. */
export type Nudge = RefusalReason | "noDice" | "failed";

/** What has just happened. Verdicts come from the server, and are never guessed. */
export type News =
  | Confirmed
  | { type: "wrong" | "rolled" }
  | { type: "nudge"; reason: Nudge }
  /** The child's answer was kept, though the table had moved on. */
  | { type: "late"; right: boolean };

export interface TableState {
  view: TableView;
  news: News | null;
  /** The last right answer, which stays up for a moment while play goes on. */
  cheer: Confirmed | null;
}

/** True for a seat that this page answers for. */
export function isOwn(view: TableView, seat: number | null): seat is number {
  return seat !== null && view.plays.includes(seat) && !view.bots.includes(seat);
}

/** True when this page should ask the bot to move. If the bot holds every seat, play waits for a child to come back. */
export function isBotsMove({ status, paused, plays, bots, names, board }: TableView): boolean {
  if (status !== "playing" || paused || plays.length === 0 || bots.length === names.length) return false;
  return board.activeSeat !== null && bots.includes(board.activeSeat);
}

/** Seats that get an "I'm back" button: those handed to the bot, and those whose child may share this device again. */
export function seatsToReturn({ plays, bots, names, mayJoin }: TableView): number[] {
  return [...plays.filter((seat) => bots.includes(seat) && names[seat]), ...mayJoin].sort();
}

/** The seat whose child must say that they are back before play can go on. */
export function awaitedSeat({ seat, bots, names, mayJoin, board }: TableView): number | null {
  if (bots.length === names.length) return seat;
  return mayJoin.find((away) => away === board.activeSeat && !bots.includes(away)) ?? null;
}

/** What the page's controls need to know about a kind of prompt. */
export interface PromptControls {
  /** How the child answers: by typing a number, or by tapping a group of dice. */
  input: "number" | "group";
  /** Set when it is asked after the turn has been scored. */
  afterScoring?: true;
}

/** True while real dice that were tapped in wrongly can still be put right: until the turn is scored. */
export function mayCorrect(view: TableView, controls: PromptControls | null): boolean {
  const { status, dice, board } = view;
  if (status !== "playing" || dice !== "real" || !isOwn(view, board.activeSeat)) return false;
  return board.dice.length > 0 && !controls?.afterScoring;
}

/**
 * True when the page sends the next roll, since the child has nothing to decide. Roll is still tapped to begin a game, to
 * take a shared device from a partner, and in a teacher's preview.
 */
export function rollsItself(view: TableView): boolean {
  const { status, board, seating, dice, preview } = view;
  if (status !== "playing" || !board.roll || !isOwn(view, board.activeSeat)) return false;
  if (board.walk) return true;
  return (
    board.dice.length === 0 &&
    board.lastTurn !== null &&
    dice !== "real" &&
    seating !== "sharedDevice" &&
    !preview
  );
}

export function phaseOf(view: TableView): Phase {
  if (view.status !== "playing") return "over";
  if (view.prompt && !view.prompt.solved) return "answer";
  if (view.answering || view.board.walk || rollsItself(view) || !isOwn(view, view.board.activeSeat))
    return "watch";
  return view.board.dice.length === 0 ? "roll" : "choose";
}

function newsBetween(before: TableView, after: TableView): News | null {
  const { lastEvent: event, prompt } = after;
  if (after.version !== before.version) {
    if (event?.type === "roll" || event?.type === "correct") return { type: "rolled" };
    if (event?.type !== "confirmed") return null;
    const { seat, kind, sentence } = event;
    return { type: "right", seat, own: isOwn(after, seat), kind, sentence };
  }
  if (!prompt || prompt.number !== before.prompt?.number) return null;
  if (prompt.solved) {
    if (before.prompt.solved) return null;
    return { type: "right", seat: prompt.seat, own: true, kind: prompt.asked.kind, sentence: prompt.solved };
  }
  return prompt.tries > before.prompt.tries ? { type: "wrong" } : null;
}

/**
 * Shows the verdict on an answer that arrived after its question closed. If it is right and its number sentence is
 * still on screen, the child gets the usual praise.
 */
export function withLateVerdict(state: TableState, verdict: Verdict): TableState {
  const { cheer } = state;
  const textOf = (sentence: NumberSentence | null | undefined): string =>
    `${sentence?.terms} ${sentence?.sign} ${sentence?.result}`;
  if (verdict.type === "right" && cheer && textOf(cheer.sentence) === textOf(verdict.sentence)) {
    const praised = { ...cheer, own: true };
    return { ...state, news: praised, cheer: praised };
  }
  return { ...state, news: { type: "late", right: verdict.type === "right" } };
}

/** Views come by reply, stream and poll, in any order; an older one changes nothing. */
export function withView(state: TableState, view: TableView): TableState {
  const before = state.view;
  if (view.version < before.version) return state;
  // `ownSteps` adds up the seats that this device plays, so it cannot be compared once those seats change.
  if (view.plays.join() !== before.plays.join()) return { view, news: null, cheer: null };
  if (view.ownSteps < before.ownSteps) return state;
  if (view.version === before.version && view.ownSteps === before.ownSteps) return { ...state, view };

  const news = newsBetween(before, view);
  if (news?.type === "right") return { view, news, cheer: news };
  const movedOn = view.ownSteps > before.ownSteps && isOwn(view, view.board.activeSeat);
  // Clear the last right answer when the dice change, or it would seem to be about them. The dice are compared
  // too, since the page may have missed the roll.
  const { dice } = view.board;
  const newDice = news?.type === "rolled" || (dice.length > 0 && dice.join() !== before.board.dice.join());
  return { view, news, cheer: movedOn || newDice || view.prompt?.hint ? null : state.cheer };
}
