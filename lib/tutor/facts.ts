// A fact, such as 3 + 4, is stored as one number. Only this file knows how that number is made.
// Sums have the numbers below 100, differences the 100s and products the 200s.

/** A fact's number, as it appears in a report's address. */
export const FACT_PATTERN = /^[12]?\d{1,2}$/;

export const OPERATIONS = ["add", "takeAway", "times"] as const;
export type Operation = (typeof OPERATIONS)[number];

export const HIGHEST_DIGIT = 9;

/** The smaller addend is the tens digit: 34 is both 3 + 4 and 4 + 3. */
export function additionFact(a: number, b: number): number {
  return Math.min(a, b) * 10 + Math.max(a, b);
}

/** The tens digit is the part taken away and the ones digit what is left: 134 is 7 − 3. */
export function subtractionFact(whole: number, part: number): number {
  return 100 + part * 10 + (whole - part);
}

/** The smaller factor is the tens digit: 234 is both 3 × 4 and 4 × 3. */
export function timesFact(a: number, b: number): number {
  return 200 + additionFact(a, b);
}

/** Null unless the sum has two terms, neither above 9. */
export function factOfSum(terms: number[]): number | null {
  const [a = 0, b = 0] = terms;
  return terms.length === 2 && Math.max(a, b) <= HIGHEST_DIGIT ? additionFact(a, b) : null;
}

/** Null unless it undoes a sum of two numbers from 0 to 9. */
export function factOfDifference(whole: number, part: number): number | null {
  return factOfSum([part, whole - part]) === null || part > whole ? null : subtractionFact(whole, part);
}

export function operationOf(fact: number): Operation {
  return OPERATIONS[Math.floor(fact / 100)] ?? "add";
}

export const isAdditionFact = (fact: number): boolean => operationOf(fact) === "add";

/** The two digits that a fact is made of. For a difference they are the part taken away and the part left. */
export function addendsOf(fact: number): [number, number] {
  return [Math.floor(fact / 10) % 10, fact % 10];
}

/** The two numbers as they are written: 3 and 4 for 3 + 4, or 7 and 3 for 7 − 3. */
export function termsOf(fact: number): [number, number] {
  const [a, b] = addendsOf(fact);
  return operationOf(fact) === "takeAway" ? [a + b, a] : [a, b];
}

export function resultOf(fact: number): number {
  const [a, b] = addendsOf(fact);
  return { add: a + b, takeAway: b, times: a * b }[operationOf(fact)];
}

export const SIGNS: Record<Operation, string> = { add: "+", takeAway: "−", times: "×" };

export function factText(fact: number): string {
  return termsOf(fact).join(` ${SIGNS[operationOf(fact)]} `);
}

/** All 210, in the order of their numbers. */
export const FACTS: readonly number[] = Array.from({ length: 300 }, (_, fact) => fact).filter((fact) => {
  const [a, b] = addendsOf(fact);
  return a <= b || operationOf(fact) === "takeAway";
});
