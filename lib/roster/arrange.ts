/** Even tables of about `size`. A child who would sit alone joins a table, or if all are full, gets a partner from one. */
function tableSizes(children: number, size: number, largest: number): number[] {
  const full = Math.floor(children / size);
  const over = children % size;
  const tables = over === 0 || (over === 1 && size < largest) ? full : full + 1;
  return Array.from({ length: tables }, (_, index) => Math.ceil((children - index) / tables));
}

/** Neighbours in `ordered` sit together. */
export function arrange<T>(ordered: T[], size: number, largest: number): T[][] {
  const waiting = [...ordered];
  return tableSizes(ordered.length, size, largest).map((seats) => waiting.splice(0, seats));
}
