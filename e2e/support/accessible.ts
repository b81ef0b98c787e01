import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

export async function expectAccessible(page: Page) {
  // Next sends a page's title after its content, and axe would report it as missing.
  await expect(page).toHaveTitle(/Pipsum/);
  // Legacy mode saves opening a second page. It skips only other sites' frames, which Pipsum's pages cannot have.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0]?.html, nodes[0]?.failureSummary])).toEqual([]);
}
