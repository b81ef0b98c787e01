// Which mistakes explain a child's wrong answers better than guessing does. docs/mistakes.md gives the method.
import { MISTAKES, type Mistake } from "@/lib/tutor/mistakes";
import type { PromptKind } from "@/lib/tutor/prompts";
import { sum } from "@/lib/tutor/question";
import { chanceOfAtLeast, evidenceIn, guessesAt, type Guess, type WrongAnswer } from "./guessing";

export interface Cause<Wrong extends WrongAnswer = WrongAnswer> {
  mistake: Mistake;
  /** The answers that it explains, in the order given. */
  answers: Wrong[];
  /** How many of them guessing would have fitted. */
  byChance: number;
  /** Other mistakes that fit nearly all of these answers too, so that they cannot be told apart. */
  orElse: Mistake[];
}

/** The risk of naming any cause for a child who guesses. It is shared among the mistakes tested. */
const RISK = 0.05;
const FEWEST_FITS = 4;
/** However many answers there are, a mistake must have this many times the fits of guessing, or this share of its misfits. */
const CLEARLY = { fits: 1.5, misfits: 1 / 3 };
/** No answer is so odd that a guess could never hit it. */
const LEAST_CHANCE = 0.02;
const NEARLY_ALL = 0.9;

const GUESSERS = ["blind", "near", "inRange"] as const;

interface Trial<Wrong> {
  wrong: Wrong;
  kind: PromptKind;
  /** The number typed, as a guess's key. Null for a group. */
  typed: string | null;
  fits: Mistake[];
  guesses: Guess[];
  /** The guesses that each mistake fits. */
  fitting: Map<Mistake, Guess[]>;
  /** The weight of all the guesses, for each of `GUESSERS`. */
  weights: number[];
}

function weigh(guesses: Guess[], guesser: (typeof GUESSERS)[number]): number {
  return guesses.reduce((weight, guess) => weight + guess[guesser], 0);
}

function indexed(guesses: Guess[]): Pick<Trial<unknown>, "guesses" | "fitting" | "weights"> {
  const fitting = new Map<Mistake, Guess[]>();
  for (const guess of guesses) {
    for (const mistake of guess.fits) fitting.set(mistake, [...(fitting.get(mistake) ?? []), guess]);
  }
  return { guesses, fitting, weights: GUESSERS.map((guesser) => weigh(guesses, guesser) || 1) };
}

/**
 * For each trial, how often the numbers that the child typed elsewhere would have fitted it. This is the chance for a
 * child with favourite numbers. Questions where the mistake gives the same numbers are left out: they would show the
 * mistake itself.
 */
function ownNumbersFitting(trials: Trial<unknown>[], fitting: Guess[][]): number[] {
  const gives = fitting.map((guesses) => guesses.map(({ key }) => key).join());
  // By the number typed, what the mistake gives at each trial where it was.
  const typedAt = new Map<string | null, string[]>(trials.map(({ typed }) => [typed, []]));
  for (const [at, { typed }] of trials.entries()) typedAt.get(typed)!.push(gives[at]!);
  const timesElsewhere = (guesses: Guess[], at: number): number => {
    let times = 0;
    for (const { key } of guesses)
      for (const given of typedAt.get(key) ?? []) times += Number(given !== gives[at]);
    return times;
  };
  return trials.map(({ guesses }, at) => {
    const fitted = timesElsewhere(fitting[at]!, at);
    return fitted && fitted / Math.max(timesElsewhere(guesses, at), FEWEST_FITS);
  });
}

interface Tested<Wrong> {
  mistake: Mistake;
  fitted: Trial<Wrong>[];
  byChance: number;
  /** The chance that guessing alone would fit this many answers, taking the kind of guesser that fits most. 1 unless it fits `CLEARLY` more. */
  luck: number;
  /** Higher when it fits more answers, and fewer that were not given. */
  closeness: number;
}

/** Null when too few of these questions could show the mistake. */
function test<Wrong>(mistake: Mistake, trials: Trial<Wrong>[]): Tested<Wrong> | null {
  const fitting = trials.map((trial) => trial.fitting.get(mistake) ?? []);
  const possible = trials.filter((_, at) => fitting[at]?.length);
  if (possible.length < FEWEST_FITS) return null;
  const kinds = new Set(possible.map(({ kind }) => kind));

  const fitted = trials.filter(({ fits }) => fits.includes(mistake));
  if (fitted.length < FEWEST_FITS) return { mistake, fitted, byChance: 0, luck: 1, closeness: 0 };
  const guessers = [
    ...GUESSERS.map((guesser, which) =>
      trials.map(({ weights }, at) => weigh(fitting[at]!, guesser) / weights[which]!),
    ),
    ownNumbersFitting(trials, fitting),
  ].map((chances) =>
    chances.filter((_, at) => kinds.has(trials[at]!.kind)).map((chance) => Math.max(chance, LEAST_CHANCE)),
  );
  const closeness = trials.map(({ fits, guesses }, at) =>
    fits.includes(mistake) ? Math.log(1 + (4 * guesses.length) / (fitting[at]?.length || 1)) : 0,
  );
  const byChance = Math.max(...guessers.map(sum));
  const weighed = trials.filter(({ kind }) => kinds.has(kind)).length;
  const clear =
    fitted.length >= CLEARLY.fits * byChance ||
    weighed - fitted.length <= CLEARLY.misfits * (weighed - byChance);
  const luck = clear ? Math.max(...guessers.map((chances) => chanceOfAtLeast(fitted.length, chances))) : 1;
  return { mistake, fitted, byChance, luck, closeness: sum(closeness) };
}

function causesAmong<Wrong extends WrongAnswer>(trials: Trial<Wrong>[]): Cause<Wrong>[] {
  const tested = MISTAKES.flatMap((mistake) => test(mistake, trials) ?? []);
  const [best, ...others] = tested
    .filter(({ luck }) => luck <= RISK / tested.length)
    .sort((a, b) => b.closeness - a.closeness);
  if (!best) return [];

  const { mistake, fitted, byChance } = best;
  const orElse = others
    .map((other) => other.mistake)
    .filter(
      (other) => fitted.filter(({ fits }) => fits.includes(other)).length >= NEARLY_ALL * fitted.length,
    );
  // Explanations overlap, so a second cause has to show in the answers that the first leaves unexplained.
  const unexplained = ({ fits }: { fits: Mistake[] }): boolean => !fits.includes(mistake);
  const rest = trials
    .filter(unexplained)
    .map((trial) => ({ ...trial, ...indexed(trial.guesses.filter(unexplained)) }));
  return [{ mistake, answers: fitted.map(({ wrong }) => wrong), byChance, orElse }, ...causesAmong(rest)];
}

/** Give one wrong answer for each prompt, the first: later tries follow a hint and each other. The clearest cause comes first. */
export function causesOf<Wrong extends WrongAnswer>(wrongAnswers: Wrong[]): Cause<Wrong>[] {
  const numbers = [
    ...new Set(wrongAnswers.flatMap(({ answer }) => (answer.type === "number" ? answer.value : []))),
  ];
  numbers.sort((a, b) => a - b);
  return causesAmong(
    wrongAnswers.map((wrong) => ({
      wrong,
      kind: wrong.question.kind,
      typed: wrong.answer.type === "number" ? String(wrong.answer.value) : null,
      fits: evidenceIn(wrong),
      ...indexed(guessesAt(wrong, numbers)),
    })),
  );
}
