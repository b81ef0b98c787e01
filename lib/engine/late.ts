// Commands that correct a child's record after their prompt has closed. They never change the board.
import { isRight, promptOf } from "@/lib/tutor/prompts";
import { attemptOf, outcomeOf, addToTally } from "./answer";
import { done, refuse, type HintUnseen, type LateAnswer, type StepResult } from "./command";
import { withSeat, type TableState, type Work } from "./state";

/** Updates the child's work if the prompt is still open. The state keeps nothing of a closed one. */
function withWork(state: TableState, { seat, prompt }: LateAnswer | HintUnseen, work: Work): TableState {
  const prompts = Object.entries(state.prompts).map(([key, open]) => [
    key,
    open.number === prompt ? { ...open, work: { ...open.work, [seat]: work } } : open,
  ]);
  return withSeat({ ...state, prompts: Object.fromEntries(prompts) }, seat, ({ ownSteps }) => ({
    ownSteps: ownSteps + 1,
  }));
}

export function stepLateAnswer(state: TableState, command: LateAnswer): StepResult {
  const { seat, prompt: number, answer, question, playAlong, counted, before } = command;
  if (!promptOf(question).isAttempt(question, answer)) return refuse("unreadable");
  const correct = isRight(question, answer);
  const solves = correct && !before.solved;
  // If the game still waits for this seat's answer, the prompt stays unsolved so that the child can answer it again.
  const needed =
    !playAlong && !state.endedEarly && Object.values(state.prompts).some((open) => open.number === number);
  // A wrong late answer brings no hint, so `hintStep` does not rise.
  const work: Work = {
    ...before,
    tries: before.tries + 1,
    steps: before.steps + 1,
    solved: before.solved || (correct && !needed),
  };
  const next = withSeat(withWork(state, command, work), seat, ({ tally, bot }) => ({
    tally: solves && (!needed || bot) ? addToTally(tally, work, answer) : tally,
  }));
  return {
    ...done(next),
    outcome: { ...outcomeOf(question, answer), late: true },
    recorded: { seat, number, question, playAlong, counted, ...attemptOf(question, before, work, answer) },
  };
}

export function stepHintUnseen(state: TableState, command: HintUnseen): StepResult {
  const { seat, before, spoiledTurn } = command;
  return done(withSeat(withWork(state, command, before), seat, () => ({ spoiledTurn })));
}
