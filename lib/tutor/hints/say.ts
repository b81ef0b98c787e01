import type { Message } from "../message";

export function say(key: string, values?: Message["values"]): Message {
  return values ? { key: `hints.${key}`, values } : { key: `hints.${key}` };
}

export function equation(a: number, b: number, words: "equation" | "then" = "equation"): Message {
  return say(`worked.${words}`, { a, b, sum: a + b });
}

export function subtraction(
  a: number,
  b: number,
  words: "minus" | "thenMinus" | "soMinus" = "minus",
): Message {
  return say(`worked.${words}`, { a, b, left: a - b });
}

/** The running totals after each jump from `start`. */
export function runningTotals(start: number, jumps: readonly number[]): number[] {
  let at = start;
  return jumps.map((jump) => (at += jump));
}
