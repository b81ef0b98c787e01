import { botDelay, rollDelay } from "@/lib/client/pace";
import { isBotsMove, rollsItself } from "@/lib/client/table-state";
import type { Game, Rules } from "@/lib/engine/game";
import { currentPrompt } from "@/lib/engine/prompts";
import { diceFrom, seededRandom } from "@/lib/engine/seeded";
import { rollForStart, startState, statusOf, type TableState } from "@/lib/engine/state";
import { sensibleCommand, step } from "@/lib/engine/step";
import { viewFor } from "@/lib/engine/view";
import type { TableView } from "@/lib/engine/wire";
import { setupOf } from "@/lib/games/testing";
import { partOf, rightAnswer } from "@/lib/tutor/prompts";

export interface Pace {
  games: number;
  /** Questions that the child answers, other than scores that a rule gives. */
  questions: number;
  /** Taps that decide something: rolling again, keeping a die or the points, picking a box. */
  choices: number;
  /** Taps that neither answer nor decide. */
  idleTaps: number;
  /** Time in which the child can only watch. */
  waitMs: number;
}

/** As much of a page's view as its pace goes by. The child has seat 0. */
function pageOf(game: Game, state: TableState): TableView {
  const seating = state.seats.length > 1 ? "bot" : "solo";
  const names = state.seats.map(() => null);
  return { ...viewFor(game, state, [0]), seating, names, dice: "fair", seat: 0, plays: [0] } as TableView;
}

/** Plays as the computer would, never wrongly, and answers along in the computer's turns. */
export function paceOf(game: Game, rules: Rules, withBot: boolean, games: number): Pace {
  const pace = { games, questions: 0, choices: 0, idleTaps: 0, waitMs: 0 };
  const dice = diceFrom(seededRandom(1));
  const bots = withBot ? [false, true] : [false];
  for (let played = 0; played < games; played++) {
    let state = startState(
      game,
      setupOf(game, rules, bots.length, { bots, startRolls: rollForStart(bots.length, dice) }),
    );
    while (statusOf(game, state) === "playing") {
      const view = pageOf(game, state);
      const { prompt, board } = view;
      let command = sensibleCommand(game, state)!;
      if (prompt && !prompt.solved) {
        const { question } = currentPrompt(game, state)!;
        if (prompt.playAlong)
          command = {
            type: "answer",
            seat: 0,
            prompt: prompt.number,
            step: 0,
            answer: rightAnswer(question),
          };
        if (partOf(question) !== "rules") pace.questions++;
      } else if (isBotsMove(view)) pace.waitMs += botDelay(view);
      else if (rollsItself(view)) pace.waitMs += rollDelay(view, false);
      else if (board.dice.length === 0) pace.idleTaps++;
      else {
        const keep = command.type === "roll" ? (command.keep ?? []) : board.kept;
        pace.choices +=
          1 + [...board.dice.keys()].filter((at) => keep.includes(at) !== board.kept.includes(at)).length;
      }
      const stepped = step(game, state, command, dice);
      if (!stepped.ok) throw new Error(`A simulated child was refused: ${stepped.reason}`);
      state = stepped.state;
    }
  }
  return pace;
}
