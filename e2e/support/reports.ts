import type { Page } from "@playwright/test";

export interface Count {
  right: number;
  asked: number;
}

/** Matches a figure such as "75% 18 of 24", and no longer number that begins the same. */
export function figure({ right, asked }: Count) {
  if (asked === 0) return /no data/;
  const [some, all] = [right, asked].map((number) => number.toLocaleString("en-US"));
  return new RegExp(`(?<!\\d)${Math.round((100 * right) / asked)}% \\(?${some} of ${all}(?![\\d,])`);
}

export function tile(page: Page, name: string) {
  return page
    .getByRole("list", { name: "Accuracy", exact: true })
    .getByRole("link", { name: new RegExp(`^${name}`) });
}

export function rowOf(page: Page, table: string, heading: string) {
  const has = page.getByRole("rowheader", { name: heading });
  return page.getByRole("table", { name: table }).getByRole("row").filter({ has });
}

export function barOf(page: Page, name = "") {
  return page
    .getByRole("list", { name: "Accuracy for each student" })
    .getByRole("listitem")
    .filter({ hasText: name });
}

/** A child's figure for each kind of question, from the table that folds out under the dashboard's bars. */
export async function partsOf(page: Page, name: string) {
  const folded = page.locator("details:not([open])").getByText("Show these figures for each student");
  if (await folded.isVisible()) await folded.click();
  return rowOf(page, "Each student by kind of question", name).locator("td");
}
