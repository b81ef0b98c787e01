import { setTimeout as sleep } from "node:timers/promises";
import { openOutbox, type NewCommand, type OutboxState } from "@/lib/client/outbox";
import type { Reply } from "@/lib/client/post";
import { pick } from "@/lib/engine/seeded";
import type { CommandReply, Outcome, TableView, WireCommand } from "@/lib/engine/wire";
import { HttpUser, Rejected, type LocalServer } from "@/tools/http-user";

/** The share of commands that meet each kind of network trouble. */
const TROUBLE = { delayed: 0.08, replyLost: 0.04, overtaken: 0.04 };
const LONGEST_DELAY_MS = 2000;

export const chance = (share: number): boolean => Math.random() < share;
const delay = (): Promise<void> => sleep(Math.random() * LONGEST_DELAY_MS);
const failed = (status: number): Reply<never> => ({ ok: false, status, code: "", error: "", details: {} });

export interface Delivered {
  view?: TableView;
  /** The last command's outcome. Unset if the outbox dropped it or the server answered with an error. */
  outcome?: Outcome;
}

/** One device on bad wifi. Each request goes to any one of the instances. */
export class Device {
  // The outbox must meet a "too fast" reply itself, as it does in a browser.
  readonly user = new HttpUser({ port: 0 }, { waitsWhenTooFast: false });
  private readonly stragglers = new Set<Promise<unknown>>();

  constructor(private readonly instances: () => LocalServer[]) {}

  private atAnyInstance(): HttpUser {
    this.user.server = pick(this.instances(), Math.random)!;
    return this.user;
  }

  /** Tries again while the server is down or answers 5xx. */
  async untilAnswered<T>(request: (user: HttpUser) => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await request(this.atAnyInstance());
      } catch (error) {
        if (error instanceof Rejected && error.status < 500) throw error;
        await sleep(200 + Math.random() * 400);
      }
    }
  }

  call<T>(method: string, path: string, body?: object): Promise<T> {
    return this.untilAnswered((user) => user.call<T>(method, path, body));
  }

  private async post(tableId: string, command: WireCommand): Promise<Reply<CommandReply>> {
    const request = (): Promise<Reply<CommandReply>> =>
      this.atAnyInstance()
        .call<CommandReply>("POST", `/api/tables/${tableId}/commands`, command)
        .then(
          (data) => ({ ok: true, data }),
          (error: unknown) => failed(error instanceof Rejected ? error.status : 0),
        );
    if (command.type !== "hint" && chance(TROUBLE.overtaken)) {
      // The page gives up on this request, which still arrives, perhaps behind later ones.
      const straggler = delay().then(request);
      this.stragglers.add(straggler);
      void straggler.then(() => this.stragglers.delete(straggler));
      return failed(0);
    }
    if (chance(TROUBLE.delayed)) await delay();
    const reply = await request();
    return chance(TROUBLE.replyLost) ? failed(0) : reply;
  }

  /** Hands commands to the play page's own outbox, all at once, and waits until it is empty. */
  deliver(tableId: string, commands: NewCommand[], onId: (id: string) => void): Promise<Delivered> {
    return new Promise((resolve, reject) => {
      let last: CommandReply | null = null;
      let state: OutboxState | undefined;
      let added = false;
      const outbox = openOutbox({
        ownerId: crypto.randomUUID(),
        tableId,
        post: (command) => this.post(tableId, command),
        onReply: (reply) => (last = reply),
        onLost() {},
        onChange(next) {
          state = next;
          if (next.trouble === "signedOut") reject(new Error("A child was signed out."));
          if (added && next.waiting.length === 0) resolve(last ?? {});
        },
      });
      commands.forEach(outbox.add);
      added = true;
      onId(state!.waiting.at(-1)!.id);
    });
  }

  /** Waits for the requests that are still on their way. */
  async settle(): Promise<void> {
    await Promise.all(this.stragglers);
  }
}
