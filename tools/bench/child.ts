import { seededRandom, type Random } from "@/lib/engine/seeded";
import type { CommandReply, TableView } from "@/lib/engine/wire";
import { Browser } from "@/tools/simulation/browser";
import { chooseCommand } from "@/tools/simulation/choose";
import type { SeededStudent } from "./seed";

/** A child who plays one assigned game after another, and counts the verdicts they were given. */
export class Child {
  readonly browser: Browser;
  verdicts = 0;
  private readonly random: Random;
  private view: TableView | null = null;
  private closeStream: (() => void) | null = null;
  private games: number;

  constructor(
    address: string,
    readonly student: SeededStudent,
    seed: number,
  ) {
    this.browser = new Browser(address);
    this.random = seededRandom(seed);
    this.games = seed;
  }

  /** Signs in and opens a table, where that is still to do. */
  async sitDown(): Promise<TableView> {
    if (this.view?.status === "playing") return this.view;
    const { id: studentId, pictures, assignmentIds } = this.student;
    if (!this.view) await this.browser.signIn("pictures", { studentId, pictures });
    const assignmentId = assignmentIds[this.games++ % assignmentIds.length];
    const { id } = await this.browser.json<{ id: string }>("POST", "/api/tables", { assignmentId });
    this.view = await this.browser.json<TableView>("GET", `/api/tables/${id}`);
    if (this.closeStream) await this.follow();
    return this.view;
  }

  /** Keeps the table's stream open from now on, as the play page does. */
  async follow(): Promise<void> {
    this.unfollow();
    this.closeStream = await this.browser.follow(`/api/tables/${(await this.sitDown()).id}`);
  }

  unfollow(): void {
    this.closeStream?.();
    this.closeStream = null;
  }

  /** Sends one command, and returns the milliseconds until its reply. */
  async move(): Promise<number> {
    const before = await this.sitDown();
    const command = chooseCommand(before, this.random);
    const start = performance.now();
    const { outcome, view } = await this.browser.json<CommandReply>(
      "POST",
      `/api/tables/${before.id}/commands`,
      command,
    );
    const elapsed = performance.now() - start;
    if (outcome.type === "refused") throw new Error(`A command was refused as ${outcome.reason}.`);
    if (outcome.type !== "done") this.verdicts++;
    this.view = view;
    return elapsed;
  }
}
