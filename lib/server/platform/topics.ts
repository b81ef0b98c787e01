import pg from "pg";
import { isEmbedded, pool } from "./db";
import { logError } from "./log";

/** Says only that something changed; each listener then reads what it may see. */
export type Topic = `${"table" | "class" | "student" | "teacher"}:${string}`;

type Listener = () => void;

interface Hub {
  listeners: Map<string, Set<Listener>>;
  listening: boolean;
}

const CHANNEL = "pipsum";
const RECONNECT_MS = 1000;

const hub: Hub = ((globalThis as { pipsumHub?: Hub }).pipsumHub ??= {
  listeners: new Map(),
  listening: false,
});

function wake(topic: string): void {
  hub.listeners.get(topic)?.forEach((listener) => listener());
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
  client.on("notification", ({ payload }) => wake(payload ?? ""));
  client
    .connect()
    .then(() => client.query(`LISTEN ${CHANNEL}`))
    // Whatever changed while nobody listened.
    .then(() => [...hub.listeners.keys()].forEach(wake), retry);
}

/** Call it after the change is stored, outside any transaction. A lost notice is made up for by the streams' heartbeat. */
export async function publish(...topics: Topic[]): Promise<void> {
  // NOTIFY does not reach another connection of the embedded database, which has only one instance anyway.
  if (isEmbedded()) return topics.forEach(wake);
  await pool()
    .query(`SELECT pg_notify('${CHANNEL}', topic) FROM unnest($1::text[]) topic`, [topics])
    .catch((error: unknown) => logError("live update not sent", error));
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
  await client?.end();
}
