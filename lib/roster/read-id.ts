const NO_ID = /^(-+|–|—|n\/?a|#n\/a|null|none|nan|tbd|\?+)$/i;
const THOUSANDS = /^[1-9]\d{0,2}([ ,.'’])\d{3}(\1\d{3})*$/;
const EXPONENT = /^\d(?:[.,](\d+))?E\+(\d+)$/i;

/** Undoes what a spreadsheet does to an ID that it takes for a number: 10071.0, 10,071 and 1.0071E+04. */
export function idOf(cell: string): string | null {
  if (cell === "" || NO_ID.test(cell)) return null;
  const id = cell.normalize("NFKC").replace(/^(\d[\d ,.]*)[.,]00?$/, "$1");
  const [, decimals = "", exponent] = EXPONENT.exec(id) ?? [];
  if (decimals.length === Number(exponent)) return id.charAt(0) + decimals;
  return THOUSANDS.test(id) ? id.replace(/\D/g, "") : id;
}

/** 1.23457E+11 has lost its last digits for good. */
export function wasRounded(id: string): boolean {
  return EXPONENT.test(id);
}
