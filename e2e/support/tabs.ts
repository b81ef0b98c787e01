import { expect, type Page } from "@playwright/test";

/** Opens one of a class's tabs, and then one of its views. */
export async function openTab(page: Page, tab: string, view?: string) {
  for (const [navigation, name] of [["Class", tab], ...(view ? [[tab, view]] : [])]) {
    const link = page
      .getByRole("navigation", { name: navigation, exact: true })
      .getByRole("link", { name, exact: true });
    await link.click();
    await expect(link).toHaveAttribute("aria-current");
  }
}
