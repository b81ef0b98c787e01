import type { ReactNode } from "react";
import { Label, range } from "./canvas";
import { TargetBadge } from "./sentence";

export interface Colour {
  die: string;
  dot: string;
  text: string;
}

export const BLUE: Colour = { die: "fill-blue-200", dot: "fill-sky stroke-sky", text: "fill-white" };
export const YELLOW: Colour = { die: "fill-amber-200", dot: "fill-sun stroke-sun-dark", text: "fill-ink" };

// Dark and light colours alternate, so that a colour-blind child can tell neighbours apart.
const COLOURS: Colour[] = [
  BLUE,
  YELLOW,
  { die: "fill-purple-200", dot: "fill-plum stroke-plum", text: "fill-white" },
  { die: "fill-pink-200", dot: "fill-pink-300 stroke-pink-800", text: "fill-ink" },
  { die: "fill-green-200", dot: "fill-good stroke-good", text: "fill-white" },
  { die: "fill-cyan-200", dot: "fill-cyan-300 stroke-cyan-800", text: "fill-ink" },
];

export function colourOf(index: number): Colour {
  return COLOURS[index % COLOURS.length] ?? BLUE;
}

/** One dot for each pip, in its die's colour. */
export function dotsOf(faces: number[]): Colour[] {
  return faces.flatMap((face, index) => range(face).map(() => colourOf(index)));
}

interface CellProps {
  x: number;
  y: number;
  size: number;
  boxed?: boolean;
  dot?: Colour;
  count?: number;
}

export function Cell({ x, y, size, boxed = true, dot, count }: CellProps): ReactNode {
  const centre = { x: x + size / 2, y: y + size / 2 };
  return (
    <>
      {boxed && (
        <rect x={x} y={y} width={size} height={size} strokeWidth={1.5} className="fill-white stroke-edge" />
      )}
      {dot && <circle cx={centre.x} cy={centre.y} r={size * 0.39} strokeWidth={1.25} className={dot.dot} />}
      {count !== undefined && (
        <Label {...centre} size={size * 0.5} className={dot?.text}>
          {count}
        </Label>
      )}
    </>
  );
}

/** As many boxes as the target, filled with the pips of `faces`. Pips that do not fit lie outside, crossed out. */
export function TargetBoxes({ faces, target, y }: { faces: number[]; target: number; y: number }): ReactNode {
  const dots = dotsOf(faces);
  const cells = Math.max(target, dots.length);
  const columns = cells > 30 ? 20 : 10;
  const size = 276 / columns;
  return (
    <>
      <TargetBadge x={24} y={y + 14} size={40} target={target} />
      {range(cells).map((index) => {
        const left = 51 + (index % columns) * size;
        const top = y + Math.floor(index / columns) * size;
        return (
          <g key={index}>
            <Cell x={left} y={top} size={size} boxed={index < target} dot={dots[index]} />
            {index >= target && (
              <path
                d={`M${left + 3} ${top + size - 3}l${size - 6} ${6 - size}`}
                strokeWidth={size / 9}
                strokeLinecap="round"
                className="stroke-alert"
              />
            )}
          </g>
        );
      })}
    </>
  );
}
