// What passes between the browser and the server. Types only, so the play page imports no engine code.
import type { Hint } from "@/lib/tutor/hints/types";
import type { Message } from "@/lib/tutor/message";
import type { Asked, PromptKind } from "@/lib/tutor/prompts";
import type { NumberSentence } from "@/lib/tutor/question";

export type Seating = "solo" | "bot" | "ownDevices" | "sharedDevice";
/** The seatings that a child can start. Only a teacher seats children on their own devices. */
export type ChildSeating = Exclude<Seating, "ownDevices">;
export type DiceKind = "fair" | "practice" | "real";

export type Move =
  /** `keep` are positions held. With real dice, `faces` are the dice just thrown, without the kept ones. */
  | { type: "roll"; keep?: number[]; faces?: number[] }
  | { type: "stop" }
  | { type: "pick"; category: string }
  /** With real dice, the faces of all the dice in play, after one was tapped in wrongly. It uses up no roll. */
  | { type: "correct"; faces: number[] };

/** An answer as entered. A number goes as typed and the server reads it. */
export type Entry =
  { type: "number"; typed: string } | { type: "group"; positions: number[] } | { type: "noneLeft" };

/** `id` is the browser's own, 8 to 40 of `A-Za-z0-9_-`; sent again, it gets its first outcome again. */
export type WireCommand = { id: string; seat: number } & (
  | (Move & { version: number })
  /** `step` is the prompt's `steps` as the page saw it, so the same answer from a double tap or a second tab counts once. */
  | {
      type: "answer";
      prompt: number;
      step: number;
      entry: Entry;
      /** How long the child had the question before this answer, as the device measured it. Left out if it saw only part. */
      milliseconds?: number;
    }
  | { type: "hint"; prompt: number; step: number }
  /** Says that the page never showed the hint that command `hintId` asked for, which then does not count. */
  | { type: "hintUnseen"; hintId: string }
  /** Lets the bot whose turn it is make one move. Pages send it, so they set the bot's pace. */
  | { type: "botMove"; version: number }
  /** Hands the seat whose turn it is to a bot, after `handOverInMs`. */
  | { type: "handToBot"; version: number }
  | { type: "takeBack" }
);

export type RefusalReason =
  /** The table has changed since the page saw it, or this same answer is already stored. */
  | "stale"
  | "notYourTurn"
  | "notYourSeat"
  | "illegal"
  /** The prompt was answered for the table before this request for a hint came. */
  | "promptClosed"
  /** Not a whole number from 0 to 999, or no dice chosen. It does not count as an attempt. */
  | "unreadable"
  | "tooSoon"
  | "paused"
  | "over";

export type Verdict = (
  { type: "right"; kind: PromptKind; sentence: NumberSentence | null } | { type: "wrong" }
) & {
  /** The answer is stored and counted, but the table had moved on without it. */
  late?: true;
};

export type Outcome = { type: "done" } | Verdict | { type: "refused"; reason: RefusalReason };

/** The 200 reply of `POST /api/tables/:id/commands`, for a refused command too. */
export interface CommandReply {
  outcome: Outcome;
  view: TableView;
}

export interface ScorecardRow {
  id: string;
  label: Message;
  /** How the row scores, in words, and a fixed example in dice for a child who cannot read. */
  rule?: Message;
  example?: number[];
  /** One for each seat; null while empty. */
  scores: (number | null)[];
}

/** One stone, as it is drawn. */
export interface StoneView {
  /** Two dice to add; a whole with some pips covered; a die beside a cup; or a number of equal groups. */
  layout: "sum" | "covered" | "cup" | "groups";
  /** The two numbers as they are written. */
  terms: [number, number];
  /** False for numerals alone, with nothing to count. */
  pips: boolean;
  /** Null until the child has answered rightly. */
  result: number | null;
}

export interface WalkView {
  taken: number;
  /** How many stones there are to the far bank. A miss on the last one adds another. */
  length: number;
  /** The stone being asked, or between stones the one just answered. */
  stone: StoneView | null;
}

/** A game's state as data that shared components draw. The same for every seat. */
export interface BoardView {
  activeSeat: number | null;
  round: number;
  ending: { rounds: number } | { goal: number };
  winner: "highest" | "lowest";
  /** The number that groups make, in a game that has one. */
  target: number | null;
  highestFace: number;
  /** The dice in play; empty before a turn's first roll. */
  dice: number[];
  /** Positions that the last roll kept. */
  kept: number[];
  /** Groups taken out this turn, as faces. */
  takenOut: number[][];
  rollsUsed: number;
  rollsAllowed: number;
  /** The seat whose rolls set this turn's limit, when another seat's did. */
  limitedBy: number | null;
  /** True while this turn's rolls will set the limit for the others. */
  setsLimit: boolean;
  /** Set when a roll is legal: how many dice, and whether some may be kept. */
  roll: { count: number; canKeep: boolean } | null;
  /** Set when stopping is legal, with the sum already confirmed. */
  stop: { score: number } | null;
  /** Ids of the scorecard rows that may be picked now, and the one that is picked. */
  choices: string[];
  picked: string | null;
  /** True when a turn is scored by picking a row. */
  picksRows: boolean;
  scorecard: ScorecardRow[];
  totals: number[];
  lastTurn: { seat: number; score: number; dice: number[]; row: string } | null;
  /** Set when the last turn was a rare one that deserves a show of its own. */
  feat?: Message;
  howToPlay: { text: Message; dice?: number[] }[];
  /** Set in Stepping Stones, which has no totals or scorecard, and whose rolls the page sends by itself. */
  walk?: WalkView;
}

export interface PromptView {
  number: number;
  /** The seat that answers it. */
  seat: number;
  asked: Asked;
  /** True when it is another child's turn, and this child answers the same question privately. */
  playAlong: boolean;
  /** Set once a play-along question is answered rightly, while the table still waits for its own answer. */
  solved: NumberSentence | null;
  tries: number;
  /** Attempts and hints so far; commands send it back. */
  steps: number;
  hint: Hint | null;
}

/** The last change that everyone saw. `sentence` is null for "none left". */
export type TableEvent = { seat: number } & (
  | { type: "roll" | "correct" | "stop" | "pick" | "handedToBot" | "takenBack" }
  | { type: "confirmed"; kind: PromptKind; sentence: NumberSentence | null }
);

/** A child's arithmetic in this game, for the end page. */
export interface Tally {
  answered: number;
  firstTry: number;
  groupsFound: number;
}

/** One viewer's part of the engine's state. */
export interface PlayView {
  /** Rises on each change that every seat sees. */
  version: number;
  /** Rises on each of the viewer's answers and hints. A view is out of date if this or `version` is lower than in another. */
  ownSteps: number;
  status: "playing" | "finished" | "ended";
  /** Each round of the roll for who starts; empty for one player. */
  startRolls: { seat: number; face: number }[][];
  board: BoardView;
  prompt: PromptView | null;
  /** True while the active seat has a question to answer, whether or not the viewer gets it. */
  answering: boolean;
  lastEvent: TableEvent | null;
  /** Seats that a bot is playing. */
  bots: number[];
  winners: number[];
  /** The viewer's own seats only. */
  tallies: { seat: number; tally: Tally }[];
}

export interface TableView extends PlayView {
  id: string;
  game: string;
  seating: Seating;
  dice: DiceKind;
  /** The name that classmates know each seat by; null for the computer or a child since deleted. */
  names: (string | null)[];
  /** By seat; null for a child who has not picked one. */
  characters: (string | null)[];
  /** A child who plays on this device has calm mode, so nothing moves. */
  calm: boolean;
  /** The game makes no sounds here: the teacher has turned them off, or it is calm. */
  silent: boolean;
  /** The viewer's own seat. */
  seat: number;
  /** The seats that this sign-in plays: all of them on a shared device, none on a partner's own device. */
  plays: number[];
  /** On a shared device, the seats that it plays once their children have tapped their pictures. */
  mayJoin: number[];
  hostSeat: number | null;
  assignmentId: string | null;
  /** The child's best under these rules, or else a fair target. Solo only. */
  scoreToBeat: number | null;
  paused: boolean;
  preview: boolean;
  /** How long until the viewer may hand the active seat to a bot; null when that is not on offer. */
  handOverInMs: number | null;
  /** A table with classmates where a child who is playing alone has been seated. Not in a command's reply. */
  calledTo?: string;
  /** On a table of the path, what is next today. "done" in a game still in play: the minutes are used, and a turn has just ended. */
  path?: { assignmentId: string; next: "stones" | "game" | "done" };
}
