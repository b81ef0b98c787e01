import type { ZodType } from "zod";
import type { Learner } from "@/lib/tutor/learner";
import type { Question } from "@/lib/tutor/prompts";
import type { Answer } from "@/lib/tutor/question";
import type { Skill } from "@/lib/tutor/skills";
import type { DemoScene } from "./demo";
import type { DiceSource, Random } from "./seeded";
import type { GameMove, Walk } from "./stone";
import type { BoardView, Move } from "./wire";

/** A game's rules and exercise options, flat so that one form can edit any game's. */
export type Rules = Record<string, string | number | boolean>;

/** One rule as the teacher's form shows it. */
export type RuleField = {
  name: string;
  label: string;
  help?: string;
  /** The field only matters while another rule has this value. */
  when?: { name: string; is: string | boolean };
} & (
  | { type: "number"; min: number; max: number; suggested?: number[] }
  | { type: "choice"; choices: { value: string; label: string }[] }
  | { type: "toggle" }
);

export interface Preset<R extends Rules = Rules> {
  id: string;
  name: string;
  grades: string;
  /** `sign` is drawn between the dice. */
  sample: { dice: number[]; highestFace: number; sign?: string; question: string };
  rules: R;
  /** The skills that it mostly asks for. A child who is secure in them is ready for the next preset. */
  mainSkills: Skill[];
  /** The skills that it is suggested for, when a child needs help. */
  practices: Skill[];
  /** Set on presets that are suggested for addition facts. They ask every fact with addends up to `upTo`, other than `except`. */
  facts?: { upTo: number; except?: number[] };
  /** Left out of the child's list for free play, to keep it short. */
  assignedOnly?: true;
}

/**
 * The rules of one dice game, as pure functions of its own state. The engine adds what all games share:
 * who starts, prompts, attempts, hints, playing along and bots' seats.
 */
export interface Game<R extends Rules = Rules, S = unknown> {
  id: string;
  name: string;
  /** Raised when a change would replay an old log differently. */
  rulesVersion: number;
  /** For each earlier rules version, what it did differently from the version after it. */
  earlierRules?: Record<number, Partial<Game<R, S>>>;
  /** Fills in defaults and refuses rules that cannot be played. */
  rulesSchema: ZodType<R>;
  ruleFields: RuleField[];
  /** Easiest first. */
  presets: Preset<R>[];
  offersPracticeDice: boolean;
  /** True if seeing one worked answer gives away the turn's other answers. Those prompts are then not counted in accuracy. */
  workedAnswerSpoilsTurn: boolean;
  /** For one player, with fair dice. */
  soloOnly?: true;
  /** Has no score, and so no score to beat, best score, winner or scorecard. */
  unscored?: true;

  /** `scoreToBeat` is given only to a child who plays alone. */
  start(rules: R, seatCount: number, starter: number, scoreToBeat?: number): S;
  /** Null when the move is not legal now. */
  move(state: S, move: GameMove, dice: DiceSource): S | null;
  /** What must be answered before play goes on, if anything. */
  question(state: S): Question | null;
  /** Moves on after a right answer to `question(state)`. `firstTry` is false after a miss or a hint. */
  confirm(state: S, answer: Answer, firstTry?: boolean): S;
  progress(state: S): Progress;
  view(state: S): BoardView;
  /** A made-up turn under these rules, for a child who meets the game. */
  demo(rules: R): DemoScene[];
  /** Asked only while there is no question. */
  botMove(state: S): Move;

  botAnswer(state: S, question: Question): Answer;
  /** True for a question that is passed over in a bot's turn, unseen. */
  botSkips?(question: Question): boolean;
  /** What these dice score in a row, in a game where the child picks one. Simulated children use it. */
  scoreOf?(row: string, dice: number[]): number;
  /** Dice for the next roll that lean toward what this child needs to practise. */
  practiceDice?(state: S, learner: Learner, random: Random): DiceSource;
  /** The walk so far, in a game whose rolls take a `stone` from the planner. */
  walk?(state: S): Walk;
}

export interface Progress {
  /** Null once the game is over. */
  activeSeat: number | null;
  turnsPlayed: number;
  /** One for each seat; 0 in a game without a score. */
  totals: number[];
  /** Empty until the game is over; a tie is a shared win. */
  winners: number[];
}
