// A fact, such as 3 + 4, is stored as one number. Only this file knows how that number is made.
// Addition has the numbers below 100, so another operation needs a range of its own.

/** A fact's number, as it appears in a report's address. */
export const FACT_PATTERN = /^\d{1,2}$/;

/** The smaller addend is the tens digit: 34 is both 3 + 4 and 4 + 3. */
export function additionFact(a: number, b: number): number {
  return Math.min(a, b) * 10 + Math.max(a, b);
}

/** Null unless the sum has two terms, neither above 9. */
export function factOfSum(terms: number[]): number | null {
  const [a = 0, b = 0] = terms;
  return terms.length === 2 && Math.max(a, b) <= 9 ? additionFact(a, b) : null;
}

export const isAdditionFact = (fact: number): boolean => fact < 100;

export function addendsOf(fact: number): [smaller: number, larger: number] {
  return [Math.floor(fact / 10), fact % 10];
}

export function factText(fact: number): string {
  return addendsOf(fact).join(" + ");
}
