import fs from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { parse } from "csv-parse/sync";

export async function expectPages(page: Page, count: number) {
  for (const format of ["Letter", "A4"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(count);
  }
}

export async function downloadCsv(target: Locator): Promise<Record<string, string>[]> {
  const [file] = await Promise.all([target.page().waitForEvent("download"), target.click()]);
  return parse(fs.readFileSync(await file.path()), { bom: true, columns: true });
}
