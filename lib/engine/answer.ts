import { diagnose, isRight, promptOf, type Question } from "@/lib/tutor/prompts";
import type { Answer } from "@/lib/tutor/question";
import { refuse, type PromptCommand, type Recorded, type StepResult } from "./command";
import type { Game } from "./game";
import { advance, currentPrompt, mayPlayAlong, type CurrentPrompt } from "./prompts";
import { NO_WORK, withSeat, type TableState, type Work } from "./state";
import type { Outcome, Tally, Verdict } from "./wire";

const WORKED_ANSWER = 3;

function workAfter(work: Work, answer: Answer | null, correct: boolean): Work {
  return {
    tries: work.tries + (answer ? 1 : 0),
    steps: work.steps + 1,
    hintStep: correct ? work.hintStep : (Math.min(work.hintStep + 1, WORKED_ANSWER) as Work["hintStep"]),
    lastWrong: answer && !correct ? answer : work.lastWrong,
    solved: correct,
  };
}

export function addToTally(tally: Tally, work: Work, answer: Answer | null): Tally {
  return {
    answered: tally.answered + 1,
    firstTry: tally.firstTry + (work.steps === 1 ? 1 : 0),
    groupsFound: tally.groupsFound + (answer?.type === "group" ? 1 : 0),
  };
}

export function outcomeOf(question: Question, answer: Answer): Verdict {
  if (!isRight(question, answer)) return { type: "wrong" };
  return {
    type: "right",
    kind: question.kind,
    sentence: promptOf(question).confirmedSentence(question, answer),
  };
}

/** What to store for one answer, or for a hint when `answer` is null. `before` and `work` are the child's work before and after it. */
export function attemptOf(
  question: Question,
  before: Work,
  work: Work,
  answer: Answer | null,
): Pick<Recorded, "opens" | "firstTry" | "hintStep" | "work" | "attempt"> {
  const correct = answer !== null && isRight(question, answer);
  return {
    opens: before.steps === 0,
    firstTry: correct && before.steps === 0,
    hintStep: work.hintStep,
    work,
    attempt: answer && {
      try: work.tries,
      answer,
      correct,
      hintStep: before.hintStep,
      mistakes: correct ? [] : diagnose(question, answer),
    },
  };
}

function withWork(
  game: Game,
  state: TableState,
  prompt: CurrentPrompt,
  seat: number,
  work: Work,
  answer: Answer | null,
): TableState {
  const spoilsTurn = game.workedAnswerSpoilsTurn && work.hintStep === WORKED_ANSWER;
  const prompts = {
    ...state.prompts,
    [prompt.key]: { number: prompt.number, work: { ...prompt.work, [seat]: work } },
  };
  return withSeat({ ...state, prompts }, seat, ({ ownSteps, spoiledTurn, tally }) => ({
    ownSteps: ownSteps + 1,
    spoiledTurn: spoilsTurn ? game.progress(state.board).turnsPlayed : spoiledTurn,
    tally: work.solved ? addToTally(tally, work, answer) : tally,
  }));
}

function confirmed(
  game: Game,
  state: TableState,
  { question, work }: CurrentPrompt,
  seat: number,
  answer: Answer,
): TableState {
  const firstTry = !work[seat]?.steps;
  const event = {
    type: "confirmed",
    seat,
    kind: question.kind,
    sentence: promptOf(question).confirmedSentence(question, answer),
  } as const;
  return advance(game, { ...state, prompts: {} }, game.confirm(state.board, answer, firstTry), event);
}

/** An answer or a request for a hint. Only the active seat's right answer changes what others see. */
export function stepPrompt(game: Game, state: TableState, command: PromptCommand): StepResult {
  const { seat } = command;
  const prompt = currentPrompt(game, state);
  if (prompt?.number !== command.prompt)
    return refuse(command.prompt > state.promptCount ? "illegal" : "promptClosed");

  const { question } = prompt;
  const { activeSeat, turnsPlayed } = game.progress(state.board);
  const playAlong = seat !== activeSeat;
  if (playAlong && !mayPlayAlong(state, seat, question)) return refuse("notYourTurn");

  const answer = command.type === "answer" ? command.answer : null;
  if (answer && !promptOf(question).isAttempt(question, answer)) return refuse("unreadable");
  const correct = answer !== null && isRight(question, answer);
  const outcome: Outcome = answer ? outcomeOf(question, answer) : { type: "done" };

  if (command.byBot) {
    if (!answer || !correct) return refuse("illegal");
    return {
      ok: true,
      state: confirmed(game, state, prompt, seat, answer),
      outcome,
      rolled: [],
      recorded: null,
    };
  }

  const before = prompt.work[seat] ?? NO_WORK;
  if (before.solved || before.steps !== command.step) return refuse("stale");
  if (!answer && before.hintStep === WORKED_ANSWER) return refuse("illegal");

  const work = workAfter(before, answer, correct);
  const recorded: Recorded = {
    seat,
    number: prompt.number,
    question,
    playAlong,
    counted: state.seats[seat]?.spoiledTurn !== turnsPlayed,
    ...attemptOf(question, before, work, answer),
  };
  const worked = withWork(game, state, prompt, seat, work, answer);
  const next = answer && correct && !playAlong ? confirmed(game, worked, prompt, seat, answer) : worked;
  return { ok: true, state: next, outcome, rolled: [], recorded };
}
