import clsx from "clsx";
import { Bot, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import type { TableView } from "@/lib/engine/wire";

const COLOURS = ["bg-brand", "bg-plum", "bg-sky", "bg-alert", "bg-sun-dark", "bg-good"];

interface Props {
  view: Pick<TableView, "names" | "bots">;
  seat: number;
  className?: string;
}

/** A seat's colour and first letter, which a child knows before they can read a name. */
export function SeatMark({ view, seat, className = "size-8" }: Props): ReactNode {
  const [letter] = view.names[seat] ?? "";
  return (
    <span
      aria-hidden
      className={clsx(
        "inline-grid shrink-0 place-items-center rounded-full font-semibold text-white uppercase",
        COLOURS[seat % COLOURS.length],
        className,
      )}
    >
      {view.bots.includes(seat) ? (
        <Bot className="size-2/3" />
      ) : (
        (letter ?? <UserRound className="size-2/3" />)
      )}
    </span>
  );
}
