const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits together, from 0 to 9, and some of these sets follow one another. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return before % 10;
}

/** A whole number from 0 to 999 as people type it, in any script's digits, or null: unreadable is not wrong. */
export function readNumber(typed: string): number | null {
  const plain = typed
    // Only full-width forms are folded; NFKC on everything would read "1²" as 12.
    .replace(/[\uff01-\uff5e]/g, (character) => character.normalize("NFKC"))
    .replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)))
    // Text from a right-to-left script may carry unseen marks of its direction.
    .replace(/\p{Bidi_Control}/gu, "")
    .trim();
  const digits = /^\+?0*(\d{1,3})(?:\.0*)?$/.exec(plain)?.[1];
  return digits === undefined ? null : Number(digits);
}
