import type { TableView } from "@/lib/engine/wire";
import type { HttpUser } from "@/tools/http-user";
import { SimulatedChild } from "@/tools/simulated-child";
import type { SeededStudent } from "./seed";

/** A simulated child who never runs out of moves: when a game ends, they start their other assignment. */
export class BusyChild extends SimulatedChild {
  private closeStream: (() => void) | null = null;
  private nextAssignment: number;

  constructor(
    user: HttpUser,
    readonly student: SeededStudent,
    seed: number,
  ) {
    super(user, seed);
    this.nextAssignment = seed;
  }

  /** Signs in and starts a game, unless the child is already in one. */
  async sitDown(): Promise<TableView> {
    if (this.view?.status === "playing") return this.view;
    const { id: studentId, pictures, assignmentIds } = this.student;
    if (!this.view) await this.user.signIn("pictures", { studentId, pictures });
    const assignmentId = assignmentIds[this.nextAssignment++ % assignmentIds.length];
    const view = await this.startGame({ assignmentId });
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
    await this.sitDown();
    return super.move();
  }
}
