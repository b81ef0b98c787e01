import type { Page } from "@playwright/test";

/** Goes to a page and waits for its script, since a button pressed or a box filled before that may be ignored. */
export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  // Next adds this element once the page has come to life.
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
}
