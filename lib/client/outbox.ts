import type { CommandReply, TableView, WireCommand } from "@/lib/engine/wire";
import { send, type Reply } from "./post";
import { isTemporary, retryMs } from "./retry";
import { readStored, store, storedKeys } from "./storage";

type WithoutId<Command> = Command extends unknown ? Omit<Command, "id"> : never;
export type NewCommand = WithoutId<WireCommand>;

export interface OutboxState {
  waiting: WireCommand[];
  /** `signedOut` keeps the commands for when the same child signs in again. */
  trouble: "unreached" | "signedOut" | null;
}

export interface Outbox {
  /**
   * Queues a command, unless one is already waiting for the same step of the game (a double tap). An answer
   * replaces a waiting hint.
   */
  add: (command: NewCommand) => void;
  /** Call it with each view that the page gets, so that the outbox knows which hints the child has been shown. */
  noteView: (view: TableView) => void;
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
  /** An answer was turned down for good. */
  onLost: () => void;
  /** The child has left this table's page: answers are sent, but no move is made and no hint is shown. */
  left?: boolean;
}

const COMMAND_TIMEOUT_MS = 8000;

export function postCommand(tableId: string, command: WireCommand): Promise<Reply<CommandReply>> {
  return send("POST /api/tables/[tableId]/commands", { tableId, body: command }, COMMAND_TIMEOUT_MS);
}

const keyPrefix = (ownerId: string): string => `pipsum.outbox.${ownerId}.`;

/** The tables for which this device holds commands of this child. */
export function tablesWithUnsent(ownerId: string): string[] {
  const prefix = keyPrefix(ownerId);
  return storedKeys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

/** `crypto.randomUUID` is missing on plain http. */
export function withId(command: NewCommand): WireCommand {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return { ...command, id: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") };
}

function gameStepOf(command: NewCommand): string {
  if ("prompt" in command) return `prompt ${command.seat} ${command.prompt} ${command.step}`;
  if (command.type === "hintUnseen") return `unseen ${command.hintId}`;
  return "version" in command ? `version ${command.version}` : command.type;
}

function load(key: string): WireCommand[] {
  try {
    return [...(JSON.parse(readStored(key) ?? "[]") as WireCommand[])];
  } catch {
    return [];
  }
}

/** True if an answer was refused and so is not saved. A `stale` one is already saved, and an `unreadable` one is not an attempt. */
function isLost(command: WireCommand, reply: Reply<CommandReply>): boolean {
  if (command.type !== "answer") return false;
  if (!reply.ok) return true;
  const { outcome } = reply.data;
  return outcome.type === "refused" && !["stale", "unreadable"].includes(outcome.reason);
}

/** Sends one child's commands to one table in order, each with the same id until the server has replied. */
export function openOutbox(options: Options): Outbox {
  const { ownerId, tableId, post, onReply, onChange, onLost, left } = options;
  const key = keyPrefix(ownerId) + tableId;
  let latestVersion = 0;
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

  const remove = (command: WireCommand): void =>
    edit((commands) => commands.filter(({ id }) => id !== command.id));
  const withdrawalOf = (hint: WireCommand): WireCommand | undefined =>
    waiting.find((other) => other.type === "hintUnseen" && other.hintId === hint.id);
  const awaitedHints = (): Extract<WireCommand, { type: "hint" }>[] =>
    waiting.filter((command) => command.type === "hint").filter((hint) => !withdrawalOf(hint));

  // The server may already have the hint request, so it stays in the queue, followed by a `hintUnseen` that cancels it.
  function withdraw(hint: WireCommand): void {
    const unseen = withId({ type: "hintUnseen", seat: hint.seat, hintId: hint.id });
    edit((commands) => commands.flatMap((command) => (command.id === hint.id ? [command, unseen] : command)));
  }

  function noteView({ version, prompt }: TableView): void {
    if (version < latestVersion) return;
    latestVersion = version;
    const hints = awaitedHints();
    for (const hint of hints) {
      if (prompt?.number !== hint.prompt || prompt.seat !== hint.seat) withdraw(hint);
      else if (prompt.steps > hint.step) remove(hint);
    }
    if (hints.length > 0) onChange({ waiting, trouble });
  }

  function handleReply(command: WireCommand, reply: Reply<CommandReply>): void {
    // The reply to a cancelled hint request is not shown: the child has already answered without the hint.
    const cancelled = withdrawalOf(command) !== undefined;
    if (reply.ok) noteView(reply.data.view);
    remove(command);
    if (isLost(command, reply)) onLost();
    if (!cancelled) onReply(reply.ok ? reply.data : null);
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
    } else if (!reply.ok && isTemporary(reply.status)) {
      trouble = "unreached";
      timer = setTimeout(() => void sendNext(), retryMs(failures++));
    } else {
      trouble = null;
      failures = 0;
      handleReply(command, reply);
      void sendNext();
    }
    onChange({ waiting, trouble });
  }

  if (left) {
    edit((commands) => commands.filter(({ type }) => ["answer", "hint", "hintUnseen"].includes(type)));
    awaitedHints().forEach(withdraw);
  }
  onChange({ waiting, trouble });
  void sendNext();

  return {
    add(command) {
      const same = waiting.filter((other) => gameStepOf(other) === gameStepOf(command));
      const replacesHint = command.type === "answer" && same.every(({ type }) => type === "hint");
      if (same.length > 0 && !replacesHint) return;
      awaitedHints()
        .filter((hint) => same.includes(hint))
        .forEach(withdraw);
      const added = withId(command);
      edit((commands) => [...commands, added]);
      onChange({ waiting, trouble });
      void sendNext();
    },
    noteView,
    retry: () => void sendNext(),
    close() {
      closed = true;
      clearTimeout(timer);
    },
  };
}
