import type { ReactNode } from "react";
import { DieAt, Label, MIDDLE, WIDTH } from "./canvas";

/** One thing in a number sentence. A plain string is a sign. */
export type Term =
  | string
  | { die: number; highestFace?: number; className?: string; note?: string }
  | { number: number; className?: string }
  /** A box for the answer; null while it is unknown. */
  | { answer: number | null }
  | { target: number }
  | { emptyDie: true };

export function added(terms: Term[]): Term[] {
  return terms.flatMap((term, index) => (index === 0 ? [term] : ["+", term]));
}

/** As a multiple of the sentence's height. */
function widthOf(term: Term): number {
  if (typeof term === "string") return 0.6;
  if ("number" in term) return 0.1 + 0.44 * String(term.number).length;
  if ("answer" in term) return Math.max(1, 0.36 + 0.42 * String(term.answer ?? "?").length);
  return 1;
}

export function TargetBadge({
  x,
  y,
  size,
  target,
}: Record<"x" | "y" | "size" | "target", number>): ReactNode {
  return (
    <>
      <circle cx={x} cy={y} r={size / 2} className="fill-sun" />
      <Label x={x} y={y} size={size * 0.58}>
        {target}
      </Label>
    </>
  );
}

function TermAt({ term, x, y, size }: { term: Term; x: number; y: number; size: number }): ReactNode {
  const width = widthOf(term) * size;
  const centre = { x: x + width / 2, y };
  const box = {
    x: x + 1,
    y: y - size / 2 + 1,
    width: width - 2,
    height: size - 2,
    rx: size / 5,
    strokeWidth: 2,
  };
  if (typeof term === "string") {
    return (
      <Label {...centre} size={size * 0.66} className={term === "≠" ? "fill-alert" : "fill-muted"}>
        {term}
      </Label>
    );
  }
  if ("number" in term) {
    return (
      <Label {...centre} size={size * 0.7} className={term.className}>
        {term.number}
      </Label>
    );
  }
  if ("target" in term) return <TargetBadge {...centre} size={size} target={term.target} />;
  if ("emptyDie" in term) return <rect {...box} strokeDasharray="6 4" className="fill-white stroke-edge" />;
  if ("answer" in term) {
    const known = term.answer !== null;
    return (
      <>
        <rect {...box} className={known ? "fill-brand stroke-brand" : "fill-white stroke-brand"} />
        <Label {...centre} size={size * 0.66} className={known ? "fill-white" : "fill-ink"}>
          {term.answer ?? "?"}
        </Label>
      </>
    );
  }
  const { die, note, ...look } = term;
  return (
    <>
      <DieAt x={x} y={y - size / 2} size={size} face={die} {...look} />
      {note && (
        <Label x={centre.x} y={y + size / 2 + 14} size={18} className="fill-sky">
          {note}
        </Label>
      )}
    </>
  );
}

interface Props {
  terms: Term[];
  x?: number;
  y: number;
  /** Its height, unless it must shrink to fit `room`. */
  size: number;
  room?: number;
}

/** Dice, numbers and signs in a line, centred on a point. */
export function Sentence({ terms, x = MIDDLE, y, size, room = WIDTH - 6 }: Props): ReactNode {
  const widthUpTo = (end: number): number =>
    terms.slice(0, end).reduce((sum: number, term) => sum + widthOf(term), 0);
  const fitted = Math.min(size, room / widthUpTo(terms.length));
  const left = x - (widthUpTo(terms.length) * fitted) / 2;
  return terms.map((term, index) => (
    <TermAt key={index} term={term} x={left + widthUpTo(index) * fitted} y={y} size={fitted} />
  ));
}
