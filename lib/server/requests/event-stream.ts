import { actorOf, type Actor } from "../accounts/actor";
import { isRefusal, signedOut } from "../platform/http/refusal";
import { logError } from "../platform/log";
import { follow, takeFirstValue, type Feed } from "./feed";

const HEARTBEAT_MS = 15_000;

const openStreams = ((globalThis as { pipsumStreams?: Set<() => void> }).pipsumStreams ??= new Set());

/** For a clean shutdown. Pages reconnect by themselves. */
export function closeAllStreams(): void {
  openStreams.forEach((close) => close());
}

/** `event` has no value: it tells `useLive` the type of each event. */
export type EventStream<Value> = Response & { event?: Value };

/** Server-sent events for `useLive`: the whole value at once and on each change, or "same" as a heartbeat. */
export async function eventStream<Value>(request: Request, feed: Feed<Value>): Promise<EventStream<Value>> {
  const { actor, load, everyMs = HEARTBEAT_MS } = feed;
  let close = (): void => {};
  /** A change that has not been sent yet. When several pile up, no one's news tells of them all. */
  let waiting: { news: unknown } | null = null;
  let sendChanges = async (): Promise<void> => {};
  const onChange = (news?: unknown): void => {
    waiting = { news: waiting ? undefined : news };
    void sendChanges();
  };

  // Subscribing comes first, so that a change during the first load is not missed.
  const unsubscribe = follow(feed, onChange);
  let sent: string;
  try {
    // Loaded before the stream starts, so that a refusal can still set the HTTP status.
    sent = JSON.stringify(takeFirstValue(feed) ?? (await load(actor)));
  } catch (error) {
    unsubscribe();
    throw error;
  }

  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      const write = (data: string): void => controller.enqueue(Buffer.from(`data: ${data}\n\n`));
      let loading = false;
      let current: Actor | null = actor;

      sendChanges = async () => {
        if (loading) return;
        loading = true;
        try {
          while (waiting && openStreams.has(close)) {
            const { news } = waiting;
            waiting = null;
            if (!current || !feed.vouches?.(news)) current = await actorOf(actor.sessionId);
            if (!current) throw signedOut();
            const next = JSON.stringify(await load(current, news));
            if (openStreams.has(close)) write(next === sent ? "same" : next);
            sent = next;
          }
        } catch (error) {
          if (!isRefusal(error)) logError("stream failed", error);
          close();
        }
        loading = false;
      };

      const beat = (): void => {
        timer = setTimeout(beat, everyMs);
        onChange();
      };
      // The first wait is random, so that streams that open together, as after a restart, do not all reload at once.
      let timer = setTimeout(beat, everyMs * Math.random());
      close = () => {
        if (!openStreams.delete(close)) return;
        unsubscribe();
        clearTimeout(timer);
        try {
          controller.close();
        } catch {
          // The reader has already cancelled it.
        }
      };
      openStreams.add(close);
      write(sent);
      request.signal.addEventListener("abort", close);
      if (request.signal.aborted) close();
      else void sendChanges();
    },
    cancel: () => close(),
  });

  return new Response(body, {
    headers: {
      "content-type": "text/event-stream",
      // no-transform keeps Next's compression, and x-accel-buffering nginx, from holding events back.
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
