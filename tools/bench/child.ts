import { computeCacheBustingSearchParam } from "next/dist/shared/lib/router/utils/cache-busting-search-param.js";
import type { TableView } from "@/lib/engine/wire";
import type { HttpUser } from "@/tools/http-user";
import { SimulatedChild } from "@/tools/simulated-child";
import { timed } from "./measure";
import type { SeededClass, SeededStudent } from "./read-classes";

/** What Next's router sends when the home page opens a game. The server then draws only the part that changes. */
const HOME_TREE = encodeURIComponent(
  '["",{"children":["(child)",{"children":["home",{"children":["__PAGE__",{},null,null,0]},null,null,0]},null,null,0]},null,null,16]',
);
const FROM_HOME = { rsc: "1", "next-router-state-tree": HOME_TREE, "next-url": "/home" };
const ROUTER_HASH = computeCacheBustingSearchParam(undefined, undefined, HOME_TREE, "/home");

/** How many commands all the children have sent in each game. */
export const commandsByGame = new Map<string, number>();

/** Reads the text of a table's stream. */
export function onViews(hear: (view: TableView) => void): (text: string) => void {
  let unread = "";
  return (text) => {
    const events = (unread + text).split("\n\n");
    unread = events.pop()!;
    for (const event of events)
      if (event.startsWith("data: {")) hear(JSON.parse(event.slice("data: ".length)) as TableView);
  };
}

/** A simulated child who follows the path, and once the day is done plays stones and the day's games in turn. */
export class BusyChild extends SimulatedChild {
  private closeStream: (() => void) | null = null;
  private gamesBegun: number;

  constructor(
    user: HttpUser,
    readonly room: SeededClass,
    readonly student: SeededStudent,
    seed: number,
  ) {
    super(user, seed);
    this.gamesBegun = seed;
  }

  /** The sign-in page, the class code and the pictures. `think` is awaited wherever the child has to type or tap. */
  async signIn(think = async (): Promise<void> => {}): Promise<void> {
    await this.user.visit("/");
    await think();
    await this.user.text("POST", "/api/class-code", { code: this.room.code });
    await think();
    await this.tapPictures();
  }

  private async tapPictures(): Promise<void> {
    await this.user.signIn("pictures", { studentId: this.student.id, pictures: this.student.pictures });
  }

  /** The home page and its stream. Returns the milliseconds that they took. */
  openHome(): Promise<number> {
    return timed(async () => {
      await this.user.visit("/home");
      this.closeStream = await this.user.follow("/api/home");
    });
  }

  /** From the big button to the first question. Returns the milliseconds that it took. */
  startDay(): Promise<number> {
    return timed(async () => {
      const { id } = await this.user.call("POST", "/api/tables", { assignmentId: this.room.pathId });
      this.unfollow();
      await this.user.visit(`/play/${id}?_rsc=${await ROUTER_HASH}`, FROM_HOME);
      // A browser also has the view from the page.
      this.view = await new Promise((resolve, reject) => {
        const following = this.user.follow(`/api/tables/${id}`, onViews(resolve));
        following.then((close) => (this.closeStream = close), reject);
      });
      while (!this.view?.prompt) await this.move();
    });
  }

  /** Signs in and starts a game, unless the child is already in one. */
  async sitDown(): Promise<TableView> {
    const last = this.view;
    if (last?.status === "playing") return last;
    if (!last) await this.tapPictures();
    const dayIsDone = last && (last.path?.next ?? "done") === "done";
    const turn = this.gamesBegun++;
    const view = await this.startGame(
      dayIsDone && turn % 2 === 0
        ? { preset: "addingStones" }
        : { assignmentId: this.room.pathId, choice: Math.floor(turn / 2) % 2 },
    );
    if (this.closeStream) await this.follow();
    return view;
  }

  /** Keeps the table's stream open from now on, as the play page does. */
  async follow(): Promise<void> {
    this.unfollow();
    this.closeStream = await this.user.follow(`/api/tables/${(await this.sitDown()).id}`);
  }

  unfollow(): void {
    this.closeStream?.();
    this.closeStream = null;
  }

  override async move(): Promise<number> {
    const { game } = await this.sitDown();
    commandsByGame.set(game, (commandsByGame.get(game) ?? 0) + 1);
    return super.move();
  }
}
