import type { ReactNode } from "react";
import { Art } from "@/components/child/garden/art";
import { Character } from "@/components/child/garden/character";
import type { TableView } from "@/lib/engine/wire";
import { characterAt } from "../table/seat-mark";

export type Prize = "win" | "best" | null;

export const PRIZES = { win: "trophy", best: "sports-medal" };

/** A win by someone on this device, or a score that beats the child's own. */
export function prizeOf({ status, winners, plays, bots, names, scoreToBeat, board }: TableView): Prize {
  if (status !== "finished") return null;
  if (names.length > 1)
    return winners.some((seat) => plays.includes(seat) && !bots.includes(seat)) ? "win" : null;
  const lead = (board.totals[0] ?? 0) - (scoreToBeat ?? NaN);
  return (board.winner === "lowest" ? lead < 0 : lead > 0) ? "best" : null;
}

/** Everyone at the table takes a bow, with a cup for a win and a medal for a best score. */
export function Ending({ view, prize, happy }: { view: TableView; prize: Prize; happy: boolean }): ReactNode {
  const several = view.names.length > 1;
  return (
    <div data-prize={prize ?? undefined} className="flex h-full min-w-0 items-end justify-center gap-1">
      {view.names.map((_, seat) => (
        <Character
          key={seat}
          name={characterAt(view, seat)}
          mood={happy ? "cheering" : "hello"}
          className={
            several && !view.winners.includes(seat)
              ? "h-2/3 min-w-0 shrink!"
              : `h-full min-w-0 shrink! ${prize ? "jumping" : "pop"}`
          }
        />
      ))}
      {prize && <Art name={PRIZES[prize]} className="pop h-4/5" />}
    </div>
  );
}
