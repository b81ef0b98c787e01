import type { Actor } from "../accounts/actor";
import { subscribe, type Topic } from "../platform/topics";

/** A value that a page follows as it changes. */
export interface Feed<Value> {
  actor: Actor;
  /** Besides the actor's own topic, and a student's classes, which are always followed. */
  topics?: Topic[];
  /** The same use case as the polling route. It checks access, and a refusal ends the stream. `news` is from `publishNews`. */
  load: (actor: Actor, news?: unknown) => Promise<Value>;
  /** True if `news` has just been read with proof that the actor is still signed in, which saves asking again. */
  vouches?: (news: unknown) => boolean;
  /** Also reload this often, for values that change with the clock. */
  everyMs?: number;
  /** Set if the page begins with `firstValue`. */
  name?: string;
}

/** Returns the function that stops following. */
export function follow(
  { actor, topics = [] }: Feed<unknown>,
  onChange: (news?: unknown) => void,
): () => void {
  const own: Topic[] =
    actor.role === "student"
      ? [`student:${actor.id}`, ...actor.classIds.map((id): Topic => `class:${id}`)]
      : [`teacher:${actor.id}`];
  return subscribe([...own, ...topics], onChange);
}

/** Long enough for a page to start its stream. */
const KEPT_MS = 5000;

interface Kept {
  value?: unknown;
  forget: () => void;
}

const kept = ((globalThis as { pipsumFirstValues?: Map<string, Kept> }).pipsumFirstValues ??= new Map<
  string,
  Kept
>());
const keyOf = ({ actor, name }: Feed<unknown>): string => `${actor.sessionId} ${name}`;

/** Loads the value for a page, and keeps it for that page's stream until it changes. */
export async function firstValue<Value>(feed: Feed<Value>): Promise<Value> {
  const key = keyOf(feed);
  kept.get(key)?.forget();
  const entry: Kept = {
    forget() {
      kept.delete(key);
      unfollow();
      clearTimeout(timer);
    },
  };
  const unfollow = follow(feed, entry.forget);
  const timer = setTimeout(entry.forget, KEPT_MS).unref();
  kept.set(key, entry);
  const value = await feed.load(feed.actor);
  entry.value = value;
  return value;
}

/** What the page has just been given, once, if it still holds. Follow the feed first. */
export function takeFirstValue<Value>(feed: Feed<Value>): Value | undefined {
  const entry = kept.get(keyOf(feed));
  entry?.forget();
  return entry?.value as Value | undefined;
}
