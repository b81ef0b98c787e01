/** A whole number from 0 to 999 as people type it, or null: unreadable is not wrong. */
export function readNumber(typed: string): number | null {
  // Only full-width forms are folded; NFKC on everything would read "1²" as 12.
  const plain = typed.replace(/[\uff01-\uff5e]/g, (character) => character.normalize("NFKC")).trim();
  const digits = /^\+?0*(\d{1,3})(?:\.0*)?$/.exec(plain)?.[1];
  return digits === undefined ? null : Number(digits);
}
