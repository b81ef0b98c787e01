import type { ReactNode } from "react";
import { giveWay } from "@/lib/pacing/give-way";

/** A part of a long page that the server draws. Children's moves are answered between one part and the next. */
export async function Slice({ children }: { children: ReactNode }): Promise<ReactNode> {
  await giveWay();
  return children;
}
