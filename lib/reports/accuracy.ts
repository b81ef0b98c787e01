import { PARTS, type Part } from "@/lib/tutor/question";

/** Counted prompts, and those of them answered rightly on the first attempt with no hint before it. */
export interface Count {
  right: number;
  asked: number;
}

export type PartCounts = Record<Part, Count>;

export interface Interval {
  low: number;
  high: number;
}

export function forEachPart(countOf: (part: Part) => Count): PartCounts {
  return Object.fromEntries(PARTS.map((part) => [part, countOf(part)])) as PartCounts;
}

export const NO_PROMPTS: Count = { right: 0, asked: 0 };
export const NO_PARTS = forEachPart(() => NO_PROMPTS);

/** The parts that cannot be got right without working something out. */
export const ARITHMETIC: readonly Part[] = ["adding", "subtracting", "multiplying"];

/** What a figure can be narrowed to: one part, or the arithmetic parts pooled. */
export const PART_CHOICES = [...PARTS, "arithmetic"] as const;
export type PartChoice = (typeof PART_CHOICES)[number];

/** Below this many prompts a figure is marked "too few answers" and is not ranked with the others. */
export const ENOUGH_PROMPTS = 10;

const Z_95 = 1.959964;

export function pooled(counts: readonly Count[]): Count {
  return counts.reduce(
    (total, count) => ({ right: total.right + count.right, asked: total.asked + count.asked }),
    NO_PROMPTS,
  );
}

export function pooledParts(all: readonly PartCounts[]): PartCounts {
  return forEachPart((part) => pooled(all.map((parts) => parts[part])));
}

/** No choice stands for all prompts. */
export function partsIn(choice: PartChoice | undefined): readonly Part[] {
  if (choice === undefined) return PARTS;
  return choice === "arithmetic" ? ARITHMETIC : [choice];
}

export function countIn(parts: PartCounts, choice: PartChoice | undefined): Count {
  return pooled(partsIn(choice).map((part) => parts[part]));
}

export function overall(parts: PartCounts): Count {
  return countIn(parts, undefined);
}

/** The parts that have prompts, the arithmetic first. */
export function partsAsked(parts: PartCounts): Part[] {
  return [...new Set([...ARITHMETIC, ...PARTS])].filter((part) => parts[part].asked > 0);
}

/** The figure that stands out. It is the arithmetic, under the name of its one part if only one was asked. */
export function headlineOf(parts: PartCounts): PartChoice {
  const [first, second] = ARITHMETIC.filter((part) => parts[part].asked > 0);
  return first && !second ? first : "arithmetic";
}

/** A page's figures in order: the headline, its parts, all prompts (undefined), then the other parts. */
export function figuresShown(parts: PartCounts): (PartChoice | undefined)[] {
  const asked = partsAsked(parts);
  const arithmetic = asked.filter((part) => ARITHMETIC.includes(part));
  return [...new Set([headlineOf(parts), ...arithmetic, undefined, ...asked])];
}

/** From 0 to 1. No prompts is null, never 0. */
export function accuracy({ right, asked }: Count): number | null {
  return asked === 0 ? null : right / asked;
}

/** A whole percentage that is 100 only with no miss, and 0 only with no right answer. */
export function percent({ right, asked }: Count): number | null {
  if (asked === 0) return null;
  const rounded = Math.round((100 * right) / asked);
  return Math.min(Math.max(rounded, right > 0 ? 1 : 0), right < asked ? 99 : 100);
}

export function percentText(count: Count): string {
  return count.asked === 0 ? "no data" : `${percent(count)}%`;
}

const thousands = new Intl.NumberFormat("en-US");

export function countText({ right, asked }: Count): string {
  return `${thousands.format(right)} of ${thousands.format(asked)}`;
}

/** "75% (18 of 24)", or "no data". */
export function accuracyText(count: Count): string {
  return count.asked === 0 ? "no data" : `${percentText(count)} (${countText(count)})`;
}

export function isThin({ asked }: Count): boolean {
  return asked > 0 && asked < ENOUGH_PROMPTS;
}

/** The 95% Wilson score interval. With no prompts anything is possible. */
export function wilson({ right, asked }: Count): Interval {
  if (asked === 0) return { low: 0, high: 1 };
  const square = Z_95 ** 2;
  const centre = (right + square / 2) / (asked + square);
  const margin = (Z_95 * Math.sqrt((right * (asked - right)) / asked + square / 4)) / (asked + square);
  return { low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/**
 * Lowest accuracy first, then those with too few answers, then those with none. A tie goes to the one with fewer
 * answers.
 */
export function lowestFirst(a: Count, b: Count): number {
  const tier = (count: Count): number => (count.asked === 0 ? 2 : isThin(count) ? 1 : 0);
  return tier(a) - tier(b) || (accuracy(a) ?? 0) - (accuracy(b) ?? 0) || wilson(a).low - wilson(b).low;
}
