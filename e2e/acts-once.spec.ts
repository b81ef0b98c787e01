// Every name here is made up.
import type { Locator, Page } from "@playwright/test";
import { newDevice, newTeacher, signInAdmin, signInTeacher } from "./support/accounts";
import { call, makeAssignment, makeClass, makeStudents } from "./support/classes";
import { open } from "./support/open";
import { expect, test } from "./support/server";

const button = (page: Page | Locator, name: string) => page.getByRole("button", { name, exact: true });

function writesOf(page: Page): unknown[] {
  const bodies: unknown[] = [];
  page.on("request", (request) => request.method() === "GET" || bodies.push(request.postDataJSON()));
  return bodies;
}

/** The worst double click: its second half lands on the button that the first half brought up. */
async function doubleClick(first: Locator, next: Locator) {
  const { mouse } = first.page();
  await first.click();
  await next.hover();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

test("a double click on a toggle acts once, and the next click undoes it @teacher", async ({
  page,
  server,
}) => {
  await newTeacher(server, "Rosa Diaz");
  await signInAdmin(page, server);
  const room = await makeClass(page);
  await makeStudents(page, room.id, ["Ana Lopez"]);
  const { id } = await makeAssignment(page, room.id);
  const toggles = [
    [`/teach/classes/${room.id}/live`, "Eyes on me", "Resume play", "paused"],
    [`/teach/classes/${room.id}/assignments/${id}`, "Close", "Reopen", "closed"],
    ["/teach/admin", "Make admin", "End admin role", "isAdmin"],
  ];
  for (const [address, on, off, field] of toggles) {
    await open(page, address);
    const writes = writesOf(page);
    await doubleClick(button(page, on).first(), button(page, off));
    expect(writes).toEqual([{ [field]: true }]);
    await button(page, off).click();
    await expect(button(page, off)).toHaveCount(0);
    expect(writes).toEqual([{ [field]: true }, { [field]: false }]);
  }

  await open(page, `/teach/classes/${room.id}/assignments/${id}`);
  const writes = writesOf(page);
  await doubleClick(button(page, "Delete…"), button(page, "Delete"));
  await button(page, "Cancel").click();
  expect(writes).toEqual([]);
});

test("two quick taps on a touch screen act once @teacher", async ({ browser, server }) => {
  const page = await newDevice(browser, server, { hasTouch: true, isMobile: true });
  await signInTeacher(page, server);
  const room = await makeClass(page);
  const { id } = await makeAssignment(page, room.id);
  await open(page, `/teach/classes/${room.id}/assignments/${id}`);
  // The page's clock stands still, so the second tap is quick however slow the machine is.
  await page.evaluate(() => {
    performance.now = () => 1000;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => 1200 });
  });
  const writes = writesOf(page);
  await button(page, "Close").tap();
  await button(page, "Reopen").tap();
  expect(writes).toEqual([{ closed: true }]);
  await button(page, "Reopen").press("Enter");
  await expect(button(page, "Close")).toBeVisible();
  await page.context().close();
});

test("Assign pressed again after a lost reply makes one assignment @teacher", async ({ page, server }) => {
  await signInTeacher(page, server);
  const room = await makeClass(page);
  await open(page, `/teach/classes/${room.id}/assignments/new?preset=make5`);
  await page.evaluate(() => {
    const realFetch = window.fetch;
    window.fetch = async (address, init) => {
      const reply = await realFetch(address, init);
      if (init?.method !== "POST") return reply;
      window.fetch = realFetch;
      throw new TypeError("Failed to fetch");
    };
  });
  await button(page, "Assign").click();
  await expect(page.getByRole("alert").filter({ hasText: "reached" })).toBeVisible();
  await button(page, "Assign").click();
  await expect(page.getByRole("link", { name: /1 game · Whole class/ })).toHaveCount(1);
});

test("a form that was left open keeps a colleague's change @teacher", async ({ page, server }) => {
  await signInTeacher(page, server);
  const room = await makeClass(page);
  const [ana] = await makeStudents(page, room.id, ["Ana Lopez"]);
  const { id } = await makeAssignment(page, room.id, { preset: "make5" });
  const base = `/teach/classes/${room.id}`;

  await open(page, `${base}/assignments/${id}/edit`);
  await call(page, `/api/assignments/${id}`, { preset: "make5", dueOn: "2098-01-01" }, "PUT");
  await page.getByLabel("Games", { exact: true }).fill("4");
  await button(page, "Save").click();
  await expect(page.getByText("someone changed this assignment")).toBeVisible();
  await open(page, page.url());
  await page.getByLabel("Games", { exact: true }).fill("4");
  await button(page, "Save").click();
  await expect(page.getByText("4 games · Whole class · Due Wed, Jan 1")).toBeVisible();

  await open(page, `${base}/settings`);
  await call(page, `/api/classes/${room.id}`, { locale: "es" }, "PATCH");
  await page.getByLabel("Class name").fill("Owls");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Owls");
  await page.reload();
  await expect(page.getByLabel("Children’s language")).toHaveValue("es");

  await open(page, `${base}/students/${ana.id}/edit`);
  await call(page, `/api/students/${ana.id}`, { diceStyle: "both" }, "PATCH");
  await page.getByLabel("Nickname").fill("Annie");
  await button(page, "Save").click();
  await page.waitForURL(`**/students`);
  await open(page, `${base}/students/${ana.id}/edit`);
  await expect(page.getByLabel("Nickname")).toHaveValue("Annie");
  await expect(page.getByLabel("Dice show")).toHaveValue("both");
});
