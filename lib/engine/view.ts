import { asksNumber, promptOf, sentenceOf } from "@/lib/tutor/prompts";
import { hintFor } from "@/lib/tutor/hints";
import { sum } from "@/lib/tutor/question";
import type { Game } from "./game";
import { currentPrompt, mayPlayAlong, type CurrentPrompt } from "./prompts";
import { NO_WORK, statusOf, type TableState } from "./state";
import type { PlayView, PromptView } from "./wire";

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
    asked: promptOf(question).asked(question),
    playAlong: !answersItself,
    solved: solved && asksNumber(question) ? sentenceOf(question) : null,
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
