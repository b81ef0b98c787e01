/** Only what the teacher changed, so that saving a form keeps what a colleague has changed since it was opened. */
export function changedFields<Fields extends object>(shown: object, entered: Fields): Partial<Fields> {
  const before = new Map(Object.entries(shown));
  // Compared as text, because a form gives text, with an empty field for null.
  return Object.fromEntries(
    Object.entries(entered).filter(([name, value]) => String(value ?? "") !== String(before.get(name) ?? "")),
  ) as Partial<Fields>;
}
