import { expectAccessible } from "./support/accessible";
import { signInTeacher } from "./support/accounts";
import { makeClass, makeStudents } from "./support/classes";
import { expect, test } from "./support/server";

test("an empty class leads to its next step, and its other reports say what will come @teacher", async ({
  page,
  server,
}) => {
  await signInTeacher(page, server);
  const { id } = await makeClass(page);
  const base = `/teach/classes/${id}`;
  const next = page.locator("section", { hasText: "No answers yet" }).getByRole("link");
  await page.goto(base);
  await expect(next).toHaveAttribute("href", `${base}/import`);
  await expectAccessible(page);

  const [ada] = await makeStudents(page, id, ["<b>Ada</b> =1+1"]);
  await page.reload();
  await expect(next).toHaveAttribute("href", `${base}/assignments/new`);

  for (const [path, words] of [
    ["skills", "No skills to show yet"],
    ["skills/mistakes", "No mistakes to show"],
    ["skills/facts", "No facts asked yet"],
    ["skills/growth", "No growth to show yet"],
    ["prompts", "No prompts yet"],
    ["prompts?from=yesterday", "could not read in its address: “from”"],
    [`students/${ada!.id}`, "<b>Ada</b> =1+1"],
  ]) {
    await page.goto(`${base}/${path}`);
    await expect(page.getByText(words!)).toBeVisible();
  }
  await expectAccessible(page);

  await signInTeacher(page, server);
  for (const path of ["", "/skills", "/prompts", `/students/${ada!.id}`]) {
    expect((await page.goto(base + path))?.status()).toBe(404);
  }
});
