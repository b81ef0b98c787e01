import { useSyncExternalStore } from "react";
import { readStored, store } from "./storage";

// Children with a lost answer. Also kept in localStorage, to outlive the page; this copy serves browsers that block storage.
const lost = new Set<string>();
const listeners = new Set<() => void>();

const keyOf = (ownerId: string): string => `pipsum.lost.${ownerId}`;

/** Notes that one of this child's answers could not be saved. Pass `false` once they have been told. */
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
