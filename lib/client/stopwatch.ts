export interface Stopwatch {
  /** Starts again from 0. Whatever holds it stays in force. */
  restart: () => void;
  /** It runs only while nothing holds it. */
  hold: (reason: string, held: boolean) => void;
  /** Whole milliseconds. */
  read: () => number;
}

export function stopwatch(now: () => number): Stopwatch {
  const holds = new Set<string>();
  let [counted, since] = [0, now()];

  function read(): number {
    const at = now();
    if (holds.size === 0) counted += at - since;
    since = at;
    return Math.round(counted);
  }

  return {
    restart: () => void ([counted, since] = [0, now()]),
    hold(reason, held) {
      read();
      if (held) holds.add(reason);
      else holds.delete(reason);
    },
    read,
  };
}
