import type { CSSProperties, ReactNode } from "react";

const PIECES = 28;
const COLOURS = ["#f7b733", "#ff6f91", "#a678de", "#4aa3f0", "#3fa34d"];

/** Falls once over the whole page. */
export function Confetti(): ReactNode {
  return (
    <div
      aria-hidden
      data-confetti
      className="only-in-motion pointer-events-none fixed inset-0 z-20 overflow-hidden"
    >
      {Array.from({ length: PIECES }, (_, piece) => (
        <span
          key={piece}
          className="falling absolute -top-6 h-4 w-2.5 rounded-sm"
          style={
            {
              left: `${(piece * 37) % 100}%`,
              background: COLOURS[piece % COLOURS.length],
              animationDelay: `${(piece * 173) % 900}ms`,
              "--drift": `${((piece * 7) % 11) - 5}rem`,
            } as CSSProperties
          }
        />
      ))}
    </div>
  );
}
