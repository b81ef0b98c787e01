import { useEffect, useState } from "react";
import type * as extras from "./extras";

export type Extras = typeof extras;

const RETRY_MS = 3000;

/** Loads `extras.ts` in the background, and retries until it arrives. Null until then; the game can be played without it. */
export function useExtras(): Extras | null {
  const [loaded, setLoaded] = useState<Extras | null>(null);
  const [failures, setFailures] = useState(0);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    import("./extras").then(setLoaded, () => {
      timer = setTimeout(() => setFailures(failures + 1), RETRY_MS);
    });
    return () => clearTimeout(timer);
  }, [failures]);

  return loaded;
}
