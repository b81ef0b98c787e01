import clsx from "clsx";
import { UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { Art } from "@/components/child/garden/art";
import { lookOf, PIP } from "@/components/child/garden/looks";
import type { TableView } from "@/lib/engine/wire";

const COLOURS = ["bg-brand", "bg-plum", "bg-sky", "bg-alert", "bg-sun-dark", "bg-good"];

export function characterAt({ bots, characters }: TableView, seat: number): string | null {
  return bots.includes(seat) ? PIP : (characters[seat] ?? null);
}

interface Props {
  view: TableView;
  seat: number;
  className?: string;
}

/** A seat's colour with its character, or else its first letter, which a child knows before they can read a name. */
export function SeatMark({ view, seat, className = "size-8" }: Props): ReactNode {
  const [letter] = view.names[seat] ?? "";
  const [head] = lookOf(characterAt(view, seat)) ?? [];
  return (
    <span
      aria-hidden
      data-who={characterAt(view, seat) ?? undefined}
      className={clsx(
        "inline-grid shrink-0 place-items-center rounded-full font-semibold text-white uppercase",
        COLOURS[seat % COLOURS.length],
        className,
      )}
    >
      {head ? <Art name={head} className="w-[88%]" /> : (letter ?? <UserRound className="size-2/3" />)}
    </span>
  );
}
