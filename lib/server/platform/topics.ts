import { randomUUID } from "node:crypto";
import pg from "pg";
import { prepared } from "./database/prepared";
import { isEmbedded } from "./db";
import { logError } from "./log";

/** Says only that something changed; each listener then reads what it may see. */
export type Topic = `${"table" | "class" | "student" | "teacher"}:${string}`;

/** `news` is what the publisher already knew of the change. Only its own instance's listeners get that. */
type Listener = (news?: unknown) => void;

interface Hub {
  listeners: Map<string, Set<Listener>>;
  listening: boolean;
  /** Tells this instance's notices from the others'. */
  id: string;
  /** Of moves that other instances have yet to hear of. */
  untold: Set<Topic>;
}

const CHANNEL = "pipsum";
const RECONNECT_MS = 1000;
/** Other instances hear of moves this much later, so that a school's moves share a few notices. */
const GATHER_MS = 25;

const hub: Hub = ((globalThis as { pipsumHub?: Hub }).pipsumHub ??= {
  listeners: new Map(),
  listening: false,
  id: randomUUID(),
  untold: new Set(),
});

function wake(topic: string, news?: unknown): void {
  hub.listeners.get(topic)?.forEach((listener) => listener(news));
}

let listener: pg.Client | undefined;

function listenAcrossInstances(): void {
  const client = (listener = new pg.Client({ connectionString: process.env.DATABASE_URL, keepAlive: true }));
  const retry = (error: unknown): void => {
    if (listener !== client) return;
    listener = undefined;
    logError("live updates lost the database", error);
    client.end().catch(() => {});
    setTimeout(listenAcrossInstances, RECONNECT_MS).unref();
  };
  client.on("error", retry);
  client.on("notification", ({ payload = "" }) => {
    const [topic = "", sender] = payload.split(" ");
    if (sender !== hub.id) wake(topic);
  });
  client
    .connect()
    .then(() => client.query(`LISTEN ${CHANNEL}`))
    // Whatever changed while nobody listened.
    .then(() => [...hub.listeners.keys()].forEach((topic) => wake(topic)), retry);
}

async function tellOtherInstances(topics: Topic[]): Promise<void> {
  const notify = `SELECT pg_notify('${CHANNEL}', topic || ' ' || $2) FROM unnest($1::text[]) topic`;
  await prepared("notify", notify, [topics, hub.id]).catch((error: unknown) =>
    logError("live update not sent", error),
  );
}

/** Call it after the change is stored, outside any transaction. A lost notice is made up for by the streams' heartbeat. */
export async function publish(...topics: Topic[]): Promise<void> {
  for (const topic of topics) wake(topic);
  // The embedded database has only one instance.
  if (!isEmbedded()) await tellOtherInstances(topics);
}

function tellUntold(): void {
  if (hub.untold.size > 0) void tellOtherInstances([...hub.untold]);
  hub.untold.clear();
}

/** `publish` for a move, with `news` that saves this instance's listeners from reading the change. */
export function publishNews(news: unknown, topics: Topic[]): void {
  for (const topic of topics) wake(topic, news);
  if (isEmbedded()) return;
  if (hub.untold.size === 0) setTimeout(tellUntold, GATHER_MS);
  for (const topic of topics) hub.untold.add(topic);
}

/** Returns the function that ends the subscription. */
export function subscribe(topics: Topic[], onChange: Listener): () => void {
  if (!hub.listening && !isEmbedded()) {
    hub.listening = true;
    listenAcrossInstances();
  }
  for (const topic of topics) hub.listeners.set(topic, (hub.listeners.get(topic) ?? new Set()).add(onChange));
  return () => {
    for (const topic of topics) {
      const listeners = hub.listeners.get(topic);
      listeners?.delete(onChange);
      if (listeners?.size === 0) hub.listeners.delete(topic);
    }
  };
}

export function subscribedTopics(): string[] {
  return [...hub.listeners.keys()];
}

export async function stopListening(): Promise<void> {
  const client = listener;
  listener = undefined;
  hub.listening = false;
  hub.untold.clear();
  await client?.end();
}
