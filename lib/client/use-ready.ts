import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => {};

/** False until the page's script is running and its buttons work. */
export function useReady(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
