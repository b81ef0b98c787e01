import { sum } from "@/lib/tutor/question";

/** A made-up question that shows how to answer. `tapped` is the part of it that a child would enter. */
export interface Example {
  terms: [number, number];
  result: number;
  tapped: "dice" | "result" | "secondTerm";
}

const SMALL_SUMS: [number, number][] = [
  [2, 1],
  [2, 2],
  [3, 2],
];

/** An easy sum to use as an example. `differs` rules out those that would give away the real question's answer. */
export function smallSum(
  tapped: Example["tapped"],
  differs: (terms: [number, number]) => boolean,
): Example | null {
  const terms = SMALL_SUMS.find(differs);
  return terms ? { terms, result: sum(terms), tapped } : null;
}

/** `count` dice that show `face`, among `others`. */
export interface RowExample {
  face: number;
  count: number;
  others: number[];
}

/** An example for the row that adds up `face`. It uses another face, so that its sum is never the child's own answer. */
export function rowExampleFor(face?: number): RowExample {
  return face === 3 || face === 5
    ? { face: 4, count: 2, others: [1, 3, 6] }
    : { face: 5, count: 3, others: [2, 4] };
}
