import { sentenceOf } from "@/lib/tutor/grade";
import { hintFor } from "@/lib/tutor/hints";
import { sum, type Question } from "@/lib/tutor/question";
import type { Game } from "./game";
import { currentPrompt, mayPlayAlong, type CurrentPrompt } from "./prompts";
import { NO_WORK, statusOf, type TableState } from "./state";
import type { Asked, PlayView, PromptView } from "./wire";

// Field by field, so that nothing added to a question later reaches the browser by default.
function askedOf(question: Question): Asked {
  switch (question.kind) {
    case "findGroup":
      return { kind: question.kind, target: question.target, groupSize: question.groupSize };
    case "addLeft":
      return { kind: question.kind, addends: question.addends, step: question.step };
    case "missingPartner":
      return {
        kind: question.kind,
        position: question.position,
        have: question.have,
        target: question.target,
      };
    case "scoreCategory":
      return { kind: question.kind, category: question.category };
    case "addToTotal":
      return { kind: question.kind, total: question.total, turnScore: question.turnScore };
  }
}

function promptView(
  state: TableState,
  prompt: CurrentPrompt,
  activeSeat: number,
  seats: number[],
): PromptView | null {
  const { question } = prompt;
  const answersItself = seats.includes(activeSeat) && !state.seats[activeSeat]?.bot;
  const seat = answersItself ? activeSeat : seats.find((own) => mayPlayAlong(state, own, question));
  if (seat === undefined) return null;
  const { tries, steps, hintStep, lastWrong, solved } = prompt.work[seat] ?? NO_WORK;
  return {
    number: prompt.number,
    seat,
    asked: askedOf(question),
    playAlong: !answersItself,
    solved: solved && question.kind !== "findGroup" ? sentenceOf(question) : null,
    tries,
    steps,
    hint: hintStep === 0 || solved ? null : hintFor(question, hintStep, lastWrong),
  };
}

/** What a viewer who plays `seats` may see. */
export function viewFor(game: Game, state: TableState, seats: number[]): PlayView {
  const { activeSeat, winners } = game.progress(state.board);
  const prompt = currentPrompt(game, state);
  const own = state.seats.flatMap((held, seat) => (seats.includes(seat) ? { ...held, seat } : []));
  return {
    version: state.version,
    ownSteps: sum(own.map(({ ownSteps }) => ownSteps)),
    status: statusOf(game, state),
    startRolls: state.setup.startRolls,
    board: game.view(state.board),
    prompt: prompt && activeSeat !== null ? promptView(state, prompt, activeSeat, seats) : null,
    answering: prompt !== null,
    lastEvent: state.lastEvent,
    bots: state.seats.flatMap(({ bot }, seat) => (bot ? seat : [])),
    winners,
    tallies: own.map(({ seat, tally }) => ({ seat, tally })),
  };
}
