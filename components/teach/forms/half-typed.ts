/** Points at a half-typed date, if there is one. Its value is empty, so it would be dropped without a word. */
export function reportHalfTyped(form: HTMLFormElement): boolean {
  const halfTyped = [...form.querySelectorAll("input")].find(({ validity }) => validity.badInput);
  halfTyped?.closest("details")?.setAttribute("open", "");
  halfTyped?.reportValidity();
  return halfTyped !== undefined;
}
