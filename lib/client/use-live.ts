import { useEffect, useEffectEvent, useState } from "react";
import { fetchJson } from "./post";
import { addressOf, type IdsIn, type LivePath, type LiveValue } from "./routes";

/** `gone`: the sign-in has ended, or the thing is no longer this viewer's. */
export type Connection = "connected" | "offline" | "gone";

const POLL_MS = 2000;
/** The server sends an event every 15 seconds, so a longer silence means that the stream is dead. */
const SILENCE_MS = 20_000;
const REOPEN_MS = 6000;

/**
 * Follows `path` through its event stream at `path/stream`, and polls `path` whenever that stream is not
 * heard from, as behind a proxy that blocks or buffers it. Each event is the whole value, so no gap needs filling.
 * Use it once on a page: a browser holds only six connections to a host.
 */
export function useLive<P extends LivePath>(
  path: P,
  ids: IdsIn<P>,
  onValue: (value: LiveValue<P>) => void,
): Connection {
  const url = addressOf(path, ids);
  const [connection, setConnection] = useState<Connection>("connected");
  const receive = useEffectEvent((value: unknown) => onValue(value as LiveValue<P>));

  useEffect(() => {
    let stream: EventSource | undefined;
    // These use performance.now(), because the device's clock can be set back.
    let openedAt = 0;
    let heardAt = -Infinity;
    let polling = false;
    let stopped = false;

    const open = (): void => {
      stream?.close();
      openedAt = performance.now();
      stream = new EventSource(`${url}/stream`);
      stream.onmessage = (event: MessageEvent<string>) => {
        heardAt = performance.now();
        setConnection("connected");
        if (event.data !== "same") receive(JSON.parse(event.data));
      };
      stream.onerror = () => {
        heardAt = -Infinity;
        stream?.close();
      };
    };

    const check = async (): Promise<void> => {
      // A hidden tab gives up its connection, so that forgotten tabs cannot use up the six.
      if (document.hidden) {
        stream?.close();
        heardAt = -Infinity;
        return;
      }
      if (polling || performance.now() - heardAt < SILENCE_MS) return;
      polling = true;
      const reply = await fetchJson("GET", url, undefined, 8000);
      polling = false;
      if (stopped) return;
      if (!reply.ok) return setConnection([401, 403, 404].includes(reply.status) ? "gone" : "offline");
      setConnection("connected");
      receive(reply.data);
      if (performance.now() - openedAt > REOPEN_MS) open();
    };

    const checkNow = (): void => {
      heardAt = -Infinity;
      void check();
    };

    open();
    const timer = setInterval(() => void check(), POLL_MS);
    const listeners = new AbortController();
    window.addEventListener("online", checkNow, listeners);
    window.addEventListener("offline", checkNow, listeners);
    document.addEventListener("visibilitychange", checkNow, listeners);
    return () => {
      stopped = true;
      clearInterval(timer);
      listeners.abort();
      stream?.close();
    };
  }, [url]);

  return connection;
}
