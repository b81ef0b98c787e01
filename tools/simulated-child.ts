// The child that the benchmark, the drills and the tests without a browser share. It knows only what a page is sent,
// and asks the registries for answers, so a new game or kind of prompt needs no change here.
import { randomUUID } from "node:crypto";
import { pick, seededRandom, type Random } from "@/lib/engine/seeded";
import type { CommandReply, Move, TableView, WireCommand } from "@/lib/engine/wire";
import { gameOf } from "@/lib/games";
import { entryOf, wrongInsteadOf } from "@/lib/games/testing";
import { promptOf } from "@/lib/tutor/prompts";
import type { HttpUser } from "./http-user";

const WRONG_SHARE = 0.2;
/** How often the child stops or picks a row when they could roll again. */
const STOP_SHARE = 0.6;

function chooseMove({ board }: TableView, random: Random): Move {
  const category = pick(board.choices, random);
  const endTurn: Move | null = board.stop ? { type: "stop" } : category ? { type: "pick", category } : null;
  if (endTurn && (!board.roll || random() < STOP_SHARE)) return endTurn;
  return { type: "roll", keep: board.roll?.canKeep ? [0, 1] : undefined };
}

/** What the child does next. Null while the class is paused or another child moves, and once the game is over. */
export function chooseCommand(view: TableView, random: Random, wrongShare = WRONG_SHARE): WireCommand | null {
  const { prompt, board, version } = view;
  const { activeSeat: seat, dice } = board;
  const id = randomUUID();
  if (view.status !== "playing" || view.paused || seat === null) return null;
  if (view.bots.includes(view.seat)) return { id, type: "takeBack", seat: view.seat };
  if (prompt && !prompt.solved) {
    const scoreOf = (row: string): number => gameOf(view.game).scoreOf?.(row, dice) ?? 0;
    const right = promptOf(prompt.asked).solve(prompt.asked, { dice, scoreOf });
    const errs = random() < wrongShare && !prompt.hint?.solution;
    const entry = entryOf(errs ? wrongInsteadOf(right) : right);
    return { id, type: "answer", seat: prompt.seat, prompt: prompt.number, step: prompt.steps, entry };
  }
  if (view.bots.includes(seat)) return { id, type: "botMove", seat: view.seat, version };
  return view.plays.includes(seat) ? { id, seat, version, ...chooseMove(view, random) } : null;
}

/** Plays alone or against the computer, through the public routes. */
export class SimulatedChild {
  /** The table as the last reply showed it. */
  view: TableView | null = null;
  /** How many answers the server has called right or wrong. */
  verdicts = 0;
  private readonly random: Random;

  constructor(
    readonly user: HttpUser,
    seed = 1,
    private readonly wrongShare = WRONG_SHARE,
  ) {
    this.random = seededRandom(seed);
  }

  async startGame(fields: object): Promise<TableView> {
    return this.openTable((await this.user.call("POST", "/api/tables", fields)).id);
  }

  async openTable(id: string): Promise<TableView> {
    return (this.view = await this.user.call<TableView>("GET", `/api/tables/${id}`));
  }

  /** Sends one command, and returns the milliseconds until its reply. */
  async move(): Promise<number> {
    const command = this.view && chooseCommand(this.view, this.random, this.wrongShare);
    if (!this.view || !command) throw new Error("The child has no move to make.");
    const path = `/api/tables/${this.view.id}/commands`;
    const start = performance.now();
    const { outcome, view } = await this.user.call<CommandReply>("POST", path, command);
    const elapsed = performance.now() - start;
    if (outcome.type === "refused") throw new Error(`A command was refused as ${outcome.reason}.`);
    if (outcome.type !== "done") this.verdicts++;
    this.view = view;
    return elapsed;
  }
}
