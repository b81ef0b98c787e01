// What every hint picture is drawn with. One unit is one pixel on the smallest phone.
import clsx from "clsx";
import { Pointer } from "lucide-react";
import { createContext, useContext, type CSSProperties, type KeyboardEvent, type ReactNode } from "react";
import { Die, type DiceStyle } from "../dice/die";
import type { Picture } from "@/lib/tutor/hints/types";

export const WIDTH = 330;
const HEIGHT = 150;
export const MIDDLE = WIDTH / 2;

export type PictureOf<Type extends Picture["type"]> = Omit<Extract<Picture, { type: Type }>, "type">;

interface PictureSettings {
  diceStyle: DiceStyle;
  /** Tells a screen reader, and the voice if it is on, what a tap did. */
  announce: (text: string) => void;
  /** The dice chosen on the table. */
  chosen?: number[];
  /** Chooses these dice on the table too. */
  choose?: (positions: number[]) => void;
}

export const PictureContext = createContext<PictureSettings>({ diceStyle: "pips", announce: () => {} });

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** The left edge of item `index` of `count`, `pitch` apart and centred on the canvas. */
export function centred(index: number, count: number, pitch: number): number {
  return MIDDLE + (index - count / 2) * pitch;
}

interface CanvasProps {
  label: string;
  /** Set when it has things to tap. Screen readers skip whatever is inside a plain image. */
  interactive?: boolean;
  children: ReactNode;
}

export function Canvas({ label, interactive = false, children }: CanvasProps): ReactNode {
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role={interactive ? "group" : "img"}
      aria-label={label}
      className="size-full overflow-visible select-none"
    >
      {children}
    </svg>
  );
}

interface Point {
  x: number;
  y: number;
}

/** Text centred on a point. Screen readers read the canvas's label instead. */
export function Label({
  x,
  y,
  size,
  className = "fill-ink",
  children,
}: Point & { size: number; className?: string; children: ReactNode }): ReactNode {
  return (
    <text
      x={x}
      y={y + size * 0.36}
      fontSize={size}
      fontWeight={600}
      textAnchor="middle"
      className={className}
      aria-hidden
    >
      {children}
    </text>
  );
}

interface DieProps extends Point {
  size: number;
  face: number;
  highestFace?: number;
  /** For pictures that need pips whatever the child's own dice show. */
  diceStyle?: DiceStyle;
  className?: string;
}

export function DieAt({ x, y, size, className = "", diceStyle, ...die }: DieProps): ReactNode {
  const settings = useContext(PictureContext);
  return (
    <svg x={x} y={y} width={size} height={size}>
      <Die {...die} diceStyle={diceStyle ?? settings.diceStyle} className={className} />
    </svg>
  );
}

interface TapProps extends Point {
  width: number;
  height: number;
  label: string;
  pressed?: boolean;
  onTap: () => void;
}

/** An invisible button laid over part of the drawing. */
export function Tap({ label, pressed, onTap, ...box }: TapProps): ReactNode {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    // Keep this key from the play page, where Enter would send the answer.
    event.preventDefault();
    event.stopPropagation();
    onTap();
  }
  return (
    <rect
      {...box}
      rx={12}
      role="button"
      tabIndex={0}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onTap}
      onKeyDown={onKeyDown}
      strokeWidth={3}
      className="cursor-pointer touch-manipulation fill-transparent outline-none focus-visible:stroke-sky"
    />
  );
}

/** A hand whose fingertip is on the point: "tap here", with no words. */
export function Hand({ x, y, pulses = true }: Point & { pulses?: boolean }): ReactNode {
  return (
    <g className={clsx("pointer-events-none", pulses && "motion-safe:animate-[pulse_1.2s_ease-in-out_4]")}>
      <path
        d="M6 14V3h4v4l11 3v7l-4 5h-7l-7-7z"
        transform={`translate(${x - 10} ${y - 2}) scale(1.25)`}
        fill="#fff"
      />
      <Pointer x={x - 10} y={y - 2} size={30} strokeWidth={1.75} className="text-ink" />
    </g>
  );
}

/** A hand that sweeps along a row of dice to say "try these". It stops between two dice, so as not to suggest either. */
export function RowHand({ count, pitch, y }: { count: number; pitch: number; y: number }): ReactNode {
  const sweep = { "--sweep": `${Math.max(0, count - 2) * pitch}px` } as CSSProperties;
  return (
    <g style={sweep} className="sweeping">
      <Hand x={centred(1, count, pitch)} y={y} pulses={false} />
    </g>
  );
}
