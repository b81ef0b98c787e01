import type { CommandReply, WireCommand } from "@/lib/engine/wire";
import type { Reply } from "./post";
import { readStored, store } from "./storage";

type WithoutId<Command> = Command extends unknown ? Omit<Command, "id"> : never;
export type NewCommand = WithoutId<WireCommand>;

export interface OutboxState {
  waiting: WireCommand[];
  /** `signedOut` keeps the commands for when the same child signs in again. */
  trouble: "unreached" | "signedOut" | null;
}

export interface Outbox {
  /** Ignores a command made at the same point of the game as one that is waiting: a double tap. */
  add: (command: NewCommand) => void;
  /** Tries again at once, as when the network is back. */
  retry: () => void;
  close: () => void;
}

interface Options {
  /** The child, or previewing teacher, whose commands these are. */
  ownerId: string;
  tableId: string;
  post: (command: WireCommand) => Promise<Reply<CommandReply>>;
  /** Null for a request that was turned down for good. */
  onReply: (reply: CommandReply | null) => void;
  onChange: (state: OutboxState) => void;
}

const RETRY_MS = [500, 1000, 2000];
const SLOWEST_RETRY_MS = 4000;

/** `crypto.randomUUID` is missing on plain http. */
export function withId(command: NewCommand): WireCommand {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return { ...command, id: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") };
}

function pointOf(command: NewCommand): string {
  if ("prompt" in command) return `prompt ${command.seat} ${command.prompt} ${command.step}`;
  return "version" in command ? `version ${command.version}` : command.type;
}

function load(key: string): WireCommand[] {
  try {
    return [...(JSON.parse(readStored(key) ?? "[]") as WireCommand[])];
  } catch {
    return [];
  }
}

const isPassing = (status: number): boolean => [0, 408, 429].includes(status) || status >= 500;

/** Sends one child's commands to one table in order, each with the same id until the server has replied. */
export function openOutbox({ ownerId, tableId, post, onReply, onChange }: Options): Outbox {
  const key = `pipsum.outbox.${ownerId}.${tableId}`;
  let waiting = load(key);
  let trouble: OutboxState["trouble"] = null;
  let failures = 0;
  let sending = false;
  let closed = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  // Edits what is stored, rather than replacing it, so that a second tab's commands stay.
  function edit(change: (commands: WireCommand[]) => WireCommand[]): void {
    waiting = change(waiting);
    const stored = change(load(key));
    store(key, stored.length > 0 ? JSON.stringify(stored) : null);
  }

  async function sendNext(): Promise<void> {
    const [command] = waiting;
    if (!command || sending || closed) return;
    clearTimeout(timer);
    sending = true;
    const reply = await post(command);
    sending = false;
    if (closed) return;

    if (!reply.ok && reply.status === 401) {
      trouble = "signedOut";
    } else if (!reply.ok && isPassing(reply.status)) {
      trouble = "unreached";
      timer = setTimeout(() => void sendNext(), RETRY_MS[failures++] ?? SLOWEST_RETRY_MS);
    } else {
      trouble = null;
      failures = 0;
      edit((commands) => commands.filter(({ id }) => id !== command.id));
      onReply(reply.ok ? reply.data : null);
      void sendNext();
    }
    onChange({ waiting, trouble });
  }

  onChange({ waiting, trouble });
  void sendNext();

  return {
    add(command) {
      if (waiting.some((other) => pointOf(other) === pointOf(command))) return;
      const added = withId(command);
      edit((commands) => [...commands, added]);
      onChange({ waiting, trouble });
      void sendNext();
    },
    retry: () => void sendNext(),
    close() {
      closed = true;
      clearTimeout(timer);
    },
  };
}
