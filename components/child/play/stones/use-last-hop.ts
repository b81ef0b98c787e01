import { useEffect, useState } from "react";
import type { TableView } from "@/lib/engine/wire";

const LAST_HOP_MS = 1400;

/** True while the character makes the last hop of a game that has just finished. */
export function useLastHop({ status }: TableView): boolean {
  const [landed, setLanded] = useState(status !== "playing");
  const hopping = status === "finished" && !landed;
  useEffect(() => {
    if (!hopping) return;
    const timer = setTimeout(() => setLanded(true), LAST_HOP_MS);
    return () => clearTimeout(timer);
  }, [hopping]);
  return hopping;
}
