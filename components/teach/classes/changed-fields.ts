/** Only what the teacher changed, so that saving a form keeps what a colleague has changed since it was opened. */
export function changedFields<Fields extends object>(shown: object, entered: Fields): Partial<Fields> {
  const before = new Map(Object.entries(shown));
  // A form holds nothing as an empty field, and everything else as text.
  return Object.fromEntries(
    Object.entries(entered).filter(([name, value]) => String(value ?? "") !== String(before.get(name) ?? "")),
  ) as Partial<Fields>;
}
