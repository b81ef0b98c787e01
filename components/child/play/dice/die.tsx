import clsx from "clsx";
import type { ReactNode } from "react";

export type DiceStyle = "pips" | "numerals" | "both";

type Point = [x: number, y: number];

const CENTRE: Point[] = [[50, 50]];
const TWO: Point[] = [
  [27, 73],
  [73, 27],
];
const FOUR: Point[] = [...TWO, [27, 27], [73, 73]];
const PIPS: Point[][] = [
  [],
  CENTRE,
  TWO,
  [...TWO, ...CENTRE],
  FOUR,
  [...FOUR, ...CENTRE],
  [...FOUR, [27, 50], [73, 50]],
];

/** Where a face's pips are in the die's 100 by 100 box. Dice that go above 6 are ten-frames, filled row by row. */
export function pipCentres(face: number, highestFace: number): Point[] {
  if (highestFace <= 6) return PIPS[face] ?? [];
  return Array.from({ length: face }, (_, index) => [16 + (index % 5) * 17, index < 5 ? 39 : 61]);
}

/** Two half circles. One path holds all of a die's pips, since a class's worksheets have thousands. */
function circleAt([x, y]: Point, radius: number): string {
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

function Pips({ face, highestFace }: { face: number; highestFace: number }): ReactNode {
  const tenFrame = highestFace > 6;
  return (
    <>
      {tenFrame && (
        <path
          d="M7.5 28h85v44h-85zM7.5 50h85M24.5 28v44M41.5 28v44M58.5 28v44M75.5 28v44"
          fill="none"
          strokeWidth="1.5"
          className="stroke-edge"
        />
      )}
      <path
        d={pipCentres(face, highestFace)
          .map((centre) => circleAt(centre, tenFrame ? 6.5 : 9.5))
          .join("")}
      />
    </>
  );
}

interface Props {
  face: number;
  highestFace?: number;
  diceStyle?: DiceStyle;
  /** Leave out when a surrounding button or sentence names the die: it is then hidden from screen readers. */
  label?: string;
  /** Sets the size, and with a `fill-` class the colour of the die's body. */
  className?: string;
}

export function Die({
  face,
  highestFace = 6,
  diceStyle = "pips",
  label,
  className = "size-8",
}: Props): ReactNode {
  const frame = Math.max(face, highestFace);
  return (
    <svg
      viewBox="0 0 100 100"
      fill="#fff"
      data-face={face}
      className={clsx("shrink-0", className)}
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      <rect x="2" y="2" width="96" height="96" rx="20" strokeWidth="3" className="stroke-ink" />
      <g className="fill-ink" textAnchor="middle" fontWeight="600">
        {diceStyle === "pips" && <Pips face={face} highestFace={frame} />}
        {diceStyle === "numerals" && (
          <text x="50" y="73" fontSize="66">
            {face}
          </text>
        )}
        {diceStyle === "both" && (
          <>
            <g transform={frame > 6 ? "translate(5 -9) scale(0.9)" : "translate(17 -1) scale(0.66)"}>
              <Pips face={face} highestFace={frame} />
            </g>
            <text x="50" y="90" fontSize="36">
              {face}
            </text>
          </>
        )}
      </g>
    </svg>
  );
}

/** Small dice in a line of a report, read out as their faces. */
export function DiceRow({ dice, ...look }: { dice: number[] } & Omit<Props, "face" | "label">): ReactNode {
  return (
    <span role="img" aria-label={dice.join(", ")} className="inline-flex gap-1 align-middle">
      {dice.map((face, position) => (
        <Die key={position} face={face} {...look} />
      ))}
    </span>
  );
}
