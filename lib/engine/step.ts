import { stepPrompt } from "./answer";
import { done, refuse, type Command, type StepResult } from "./command";
import type { Game } from "./game";
import type { DiceSource } from "./seeded";
import { stepHintUnseen, stepLateAnswer } from "./late";
import { advance, currentPrompt, withEvent } from "./prompts";
import { statusOf, withSeat, type TableState } from "./state";
import type { Move } from "./wire";

function stepMove(
  game: Game,
  state: TableState,
  command: Command & Move & { version: number },
  dice: DiceSource,
): StepResult {
  if (command.version !== state.version) return refuse("stale");
  if (command.seat !== game.progress(state.board).activeSeat) return refuse("notYourTurn");

  const thrown = "faces" in command ? command.faces : undefined;
  // The server rolls for a bot even at a table with real dice.
  const throwsOwnDice = ["roll", "correct"].includes(command.type) && state.setup.realDice && !command.byBot;
  if (throwsOwnDice !== (thrown !== undefined)) return refuse("illegal");
  const corrects = command.type === "correct";
  // Correcting dice restarts the prompt, so "correcting" them to the same faces would give a second first try.
  if (corrects && command.faces.join() === game.view(state.board).dice.join()) return refuse("illegal");

  let rolled: number[] = [];
  let thrownFit = true;
  const board = game.move(state.board, command, (count, highestFace) => {
    if (!thrown) return (rolled = dice(count, highestFace));
    thrownFit = thrown.length === count && thrown.every((face) => face >= 1 && face <= highestFace);
    return thrown;
  });
  if (board === null || !thrownFit) return refuse("illegal");
  // Corrected dice ask different questions, so the open prompts are dropped.
  const before = corrects ? { ...state, prompts: {} } : state;
  return done(advance(game, before, board, { type: command.type, seat: command.seat }), rolled);
}

function setBot(state: TableState, seat: number, bot: boolean): StepResult {
  if (state.seats[seat]?.bot === bot) return refuse("stale");
  return done(
    withEvent(
      withSeat(state, seat, () => ({ bot })),
      { type: bot ? "handedToBot" : "takenBack", seat },
    ),
  );
}

/** The one reducer, for play and for replay. The server has already checked that the sender may use the seat. */
export function step(game: Game, state: TableState, command: Command, dice: DiceSource): StepResult {
  if (command.type === "lateAnswer") return stepLateAnswer(state, command);
  if (command.type === "hintUnseen") return stepHintUnseen(state, command);
  if (statusOf(game, state) !== "playing") return refuse("over");
  const seat = state.seats[command.seat];
  if (!seat) return refuse("notYourSeat");
  const heldBySender = seat.bot === (command.byBot ?? false);

  switch (command.type) {
    case "end":
      return done({ ...state, endedEarly: true, version: state.version + 1 });
    case "handToBot":
    case "takeBack":
      return setBot(state, command.seat, command.type === "handToBot");
    case "answer":
    case "hint":
      return heldBySender ? stepPrompt(game, state, command) : refuse("notYourSeat");
    default:
      return heldBySender ? stepMove(game, state, command, dice) : refuse("notYourSeat");
  }
}

/** What the game's bot would do in the active seat, as a command of whoever holds it. Null once the game is over. */
export function sensibleCommand(game: Game, state: TableState): Command | null {
  const seat = game.progress(state.board).activeSeat;
  if (seat === null) return null;
  const sender = state.seats[seat]?.bot ? ({ seat, byBot: true } as const) : { seat };
  const prompt = currentPrompt(game, state);
  if (!prompt) return { ...sender, ...game.botMove(state.board), version: state.version };
  const steps = prompt.work[seat]?.steps ?? 0;
  return {
    ...sender,
    type: "answer",
    prompt: prompt.number,
    step: steps,
    answer: game.botAnswer(state.board, prompt.question),
  };
}
