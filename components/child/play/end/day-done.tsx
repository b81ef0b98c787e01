import type { ReactNode } from "react";
import { Art } from "@/components/child/garden/art";
import { Character } from "@/components/child/garden/character";
import { PRIZES, type Prize } from "./ending";

const STAR = "m0-10 3 7 7 .5-5.5 5L6 10 0 6l-6 4 1.5-7.5-5.5-5L-3-3z";
const STARS: [x: number, y: number, scale: number][] = [
  [34, 62, 1.5],
  [72, 24, 1],
  [248, 22, 1.1],
  [288, 60, 1.5],
];

/** The day's work is done, for a child who cannot read: the tick of a finished card, as big as a rising sun. */
export function DayDone({ character, prize }: { character?: string | null; prize: Prize }): ReactNode {
  return (
    <div data-day-done aria-hidden className="relative aspect-2/1 h-36 md:h-52 sideways:h-22">
      <svg viewBox="0 0 320 160" strokeLinecap="round" strokeLinejoin="round" className="size-full">
        {STARS.map(([x, y, scale]) => (
          <path key={x} d={STAR} transform={`translate(${x} ${y}) scale(${scale})`} className="fill-sun" />
        ))}
        <circle
          cx="160"
          cy="80"
          r="64"
          strokeWidth="14"
          strokeDasharray="0 25.13"
          className="fill-none stroke-sun"
        />
        <circle cx="160" cy="80" r="54" className="fill-good" />
        <path d="m134 82 18 19 35-40" fill="none" stroke="#fff" strokeWidth="13" />
      </svg>
      <Character name={character} mood="cheering" className="jumping absolute right-0 bottom-0 h-3/5" />
      {prize && <Art name={PRIZES[prize]} className="pop absolute bottom-0 left-0 h-1/2" />}
    </div>
  );
}
