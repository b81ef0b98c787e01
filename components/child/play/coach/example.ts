import { sum } from "@/lib/tutor/question";

/** Two numbers and their sum, of which `tapped` is what a child would enter. */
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

/** The first small sum that `differs` enough from the question on the page. */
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

/** For the row that adds up `face`, or before any is picked. Its sum is never one that this row can score. */
export function rowExampleFor(face?: number): RowExample {
  return face === 3 || face === 5
    ? { face: 4, count: 2, others: [1, 3, 6] }
    : { face: 5, count: 3, others: [2, 4] };
}
