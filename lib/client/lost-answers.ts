import { useSyncExternalStore } from "react";
import { readStored, store } from "./storage";

// Stored, because the page is often about to be left. In memory too, for a browser that blocks storage.
const lost = new Set<string>();
const listeners = new Set<() => void>();

const keyOf = (ownerId: string): string => `pipsum.lost.${ownerId}`;

/** Notes that an answer of this child could not be kept, or that they have been told. */
export function noteLostAnswer(ownerId: string, untold = true): void {
  if (untold) lost.add(ownerId);
  else lost.delete(ownerId);
  store(keyOf(ownerId), untold ? "1" : null);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLostAnswer(ownerId: string): boolean {
  return useSyncExternalStore(
    subscribe,
    () => lost.has(ownerId) || readStored(keyOf(ownerId)) !== null,
    () => false,
  );
}
