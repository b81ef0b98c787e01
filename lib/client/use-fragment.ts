import { useSyncExternalStore } from "react";

function onChange(notify: () => void): () => void {
  window.addEventListener("hashchange", notify);
  return () => window.removeEventListener("hashchange", notify);
}

/** What follows the "#" of the address, where links keep their token. Null on the server, which never sees it. */
export function useFragment(): string | null {
  return useSyncExternalStore(
    onChange,
    () => location.hash.slice(1),
    () => null,
  );
}
