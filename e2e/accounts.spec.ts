import type { Page } from "@playwright/test";
import { PICTURES } from "@/lib/engine/pictures";
import { HttpUser } from "@/tools/http-user";
import { expectAccessible } from "./support/accessible";
import {
  ADMIN,
  newDevice,
  newTeacher,
  PASSWORD,
  signInAdmin,
  signInByTapping,
  signInChild,
  signInTeacher,
  tapPictures,
} from "./support/accounts";
import { makeClass, makeStudents } from "./support/classes";
import { open } from "./support/open";
import { expect, test, type Server } from "./support/server";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });
const wrongFor = (pictures: string[]) => PICTURES.filter((name) => !pictures.includes(name)).slice(0, 3);

async function classWithChildren(teacher: Page, server: Server, fields = {}) {
  const { user } = await signInTeacher(teacher, server);
  const room = await makeClass(teacher, fields);
  const [maya, ben] = await makeStudents(teacher, room.id, ["Maya Lopez", "Ben Kim", "Ben Ortiz"]);
  const cardOf = async (id: string) => {
    const { cards } = await user.call<{ cards: { id: string; link: string }[] }>(
      "GET",
      `/api/classes/${room.id}/cards`,
    );
    return cards.find((card) => card.id === id)!.link;
  };
  return { room, maya, ben, cardOf, cardsPage: `/teach/classes/${room.id}/cards` };
}

async function typePassword(page: Page, email: string, password: string) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Sign in").click();
}

test.describe("teachers", { tag: "@main" }, () => {
  test("the printed link makes the administrator once, and the command line resets their password", async ({
    page,
    startServer,
  }) => {
    const server = await startServer();
    await page.goto(`${server.url}/teach`);
    await expect(heading(page, "Pipsum is not set up yet")).toBeVisible();

    await page.goto(server.setupLink);
    await page.getByLabel("Your name").fill(ADMIN.name);
    await page.getByLabel("Email").fill(ADMIN.email);
    await page.getByLabel("Password").fill("short");
    await button(page, "Create account").click();
    await expect(page.getByText("A password needs at least 10 characters.")).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel("Password").fill(PASSWORD);
    await button(page, "Create account").click();
    await expect(page.getByRole("link", { name: "Admin" })).toBeVisible();

    await button(page, "Sign out").click();
    await page.waitForURL("**/sign-in");
    await typePassword(page, ADMIN.email, "not the password");
    await expect(page.getByText("That email and password do not match.")).toBeVisible();
    await expectAccessible(page);
    await page.goto(server.setupLink);
    await expect(heading(page, "This link does not work")).toBeVisible();

    const [path] = /\/reset#\w+/.exec(await server.run("reset-password", ADMIN.email))!;
    await page.goto(server.url + path);
    await page.getByLabel("New password").fill("a brand new password");
    await button(page, "Save and sign in").click();
    await page.waitForURL("**/teach");
    expect(server.output).not.toContain(path.split("#")[1]);
  });

  test("an invited teacher joins, and on removal is signed out and their class passes on", async ({
    page,
    browser,
    server,
  }) => {
    await signInAdmin(page, server);
    await open(page, "/teach/admin");
    await page.getByLabel("Their email").fill("Rosa@school.test");
    await button(page, "Make invitation link").click();
    const link = await page.getByLabel("Link for").inputValue();
    await expectAccessible(page);

    const rosa = await newDevice(browser, server);
    await rosa.goto(link);
    await expect(rosa.getByLabel("Email")).toHaveValue("rosa@school.test");
    await rosa.reload();
    await rosa.getByLabel("Your name").fill("Rosa Diaz");
    await rosa.getByLabel("Password").fill(PASSWORD);
    await button(rosa, "Create account").click();
    await rosa.waitForURL("**/teach");
    await expect(rosa.getByRole("link", { name: "Admin" })).toHaveCount(0);
    await makeClass(rosa, { name: "Otters" });

    await page.reload();
    await page
      .getByRole("listitem")
      .filter({ hasText: "Rosa Diaz" })
      .getByRole("button", { name: "Remove" })
      .click();
    await expect(page.getByLabel("Give their 1 class to")).toBeVisible();
    await button(page, "Remove teacher").click();
    await expect(page.getByText("Rosa Diaz")).toHaveCount(0);
    await rosa.reload();
    await expect(heading(rosa, "Teacher sign-in")).toBeVisible();
    await page.getByRole("link", { name: "Classes" }).click();
    await expect(page.getByText("Otters")).toBeVisible();
    await rosa.context().close();
  });

  test("a teacher changes their name and password", async ({ page, server }) => {
    const { email } = await newTeacher(server);
    await open(page, "/sign-in");
    await typePassword(page, email, PASSWORD);
    await page.getByRole("link", { name: "Account" }).click();
    await page.getByLabel("Your name").fill("Ms. Okafor");
    await button(page, "Save name").click();
    await expect(page.getByText("Your name is saved.")).toBeVisible();
    await page.getByLabel("Current password").fill(PASSWORD);
    await page.getByLabel("New password").fill("another long password");
    await button(page, "Change password").click();
    await expect(page.getByText("Your password is changed")).toBeVisible();
    await expectAccessible(page);
    await page.reload();
    await expect(page.getByLabel("Your name")).toHaveValue("Ms. Okafor");
    await new HttpUser(server).signIn("password", { email, password: "another long password" });
  });
});

test.describe("children", { tag: "@main" }, () => {
  test("a child gets in after typos, and after 'Not you?' nothing of them is left", async ({
    page,
    browser,
    server,
  }) => {
    const { room, maya } = await classWithChildren(page, server);
    const child = await newDevice(browser, server);
    await open(child, "/");
    await child.getByLabel("Class code").fill("oops");
    await button(child, "Go").click();
    await expect(child.getByText("That code did not work.")).toBeVisible();
    await expectAccessible(child);
    await child.getByLabel("Class code").fill(room.code.toLowerCase());
    await child.keyboard.press("Enter");
    await expect(child.getByRole("listitem")).toHaveText(["Ben K.", "Ben O.", "Maya"]);
    await expectAccessible(child);
    await button(child, "Maya").click();
    await tapPictures(child, wrongFor(maya.pictures));
    await expect(child.getByText("Not those. Try again!")).toBeVisible();
    await expectAccessible(child);
    await tapPictures(child, maya.pictures.toReversed());
    await child.waitForURL("**/home");

    const copy = new HttpUser(server);
    for (const { name, value } of await child.context().cookies()) copy.cookies.set(name, value);
    await copy.call("GET", "/api/home");
    const otherTab = await child.context().newPage();
    await otherTab.goto("/home", { waitUntil: "load" });
    await open(child, "/home?again");
    await button(child, /Not you/).click();
    await expect(heading(child, "Tap your name")).toBeVisible();
    await expect(heading(otherTab, "Tap your name")).toBeVisible();
    expect((await copy.send("GET", "/api/home")).status).toBe(401);
    await child.goBack();
    await expect(heading(child, "Tap your name")).toBeVisible();
    await expect(button(child, /Not you/)).toHaveCount(0);

    await button(child, "Not my class").click();
    await expect
      .poll(async () => (await child.context().cookies()).map(({ name }) => name))
      .not.toContain("pipsum.class");
    await child.context().close();
  });

  test("a class's link opens its names, in the class's language", async ({ page, browser, server }) => {
    const { room } = await classWithChildren(page, server, { locale: "es" });
    const child = await newDevice(browser, server);
    await open(child, `/?class=${room.code}`);
    await expect(heading(child, "Toca tu nombre")).toBeVisible();
    await expect(child.locator("html")).toHaveAttribute("lang", "es");
    await button(child, "Maya").click();
    await expect(button(child, "mariposa")).toBeVisible();
    await button(child, "English").click();
    await expect(heading(child, "Hi, Maya!")).toBeVisible();
    await child.goto("/card#torn");
    await expect(heading(child, "Esta tarjeta ya no funciona.")).toBeVisible();
    await child.context().close();
  });

  test("wrong tries lock a child, and the teacher looks up their pictures and unlocks them", async ({
    page,
    browser,
    server,
  }) => {
    const { room, maya, cardsPage } = await classWithChildren(page, server);
    const child = await newDevice(browser, server);
    await open(child, `/?class=${room.code}`);
    await button(child, "Maya").click();
    await open(page, cardsPage);
    for (let tries = 1; tries <= 5; tries++) {
      const reply = child.waitForResponse("**/callback/pictures");
      await tapPictures(child, wrongFor(maya.pictures));
      expect((await reply).status()).toBe(tries < 5 ? 403 : 429);
      await expect(child.getByRole("button", { pressed: true })).toHaveCount(0);
    }
    await expect(child.getByText("Time for a little break.")).toBeVisible();

    await page.reload();
    await button(page, "Unlock Maya Lopez").click();
    await expect(page.getByText("Locked")).toHaveCount(0);
    await button(child, "Try again").click();
    await button(page, "Show pictures").click();
    const shown = page.getByRole("listitem").filter({ hasText: "Maya Lopez" }).getByRole("img");
    await expect(shown).toHaveCount(3);
    await expectAccessible(page);
    await tapPictures(child, await shown.evaluateAll((images) => images.map((image) => image.ariaLabel!)));
    await child.waitForURL("**/home");
    await child.context().close();
  });

  test("a card signs in in place of the last child, until the teacher voids it", async ({
    page,
    browser,
    server,
  }) => {
    const { room, maya, ben, cardOf, cardsPage } = await classWithChildren(page, server);
    const card = await cardOf(maya.id);
    const child = await newDevice(browser, server);
    const last = await signInChild(child, server, ben);
    const seen: string[] = [];
    child.on("request", (request) => seen.push(request.url().split("#")[0], request.headers().referer ?? ""));
    await child.goto(card);
    await expect(child.getByRole("banner")).toContainText("Maya");
    expect(seen.join()).not.toContain(card.split(".").at(-1));
    expect((await last.send("GET", "/api/home")).status).toBe(401);

    await open(page, cardsPage);
    await button(page, "Show card of Maya Lopez").click();
    await button(page, "Void card").click();
    await page.getByLabel("Keep the same pictures").check();
    await button(page, "Void the card").click();
    await expect(page.getByText("The old card is void.")).toBeVisible();
    await expect(child).toHaveURL("/");
    await child.goto(card);
    await expect(heading(child, "This card does not work anymore.")).toBeVisible();
    await signInByTapping(child, room.code, "Maya", maya.pictures);
    await child.context().close();
  });
});

test.describe("cards and browsers", { tag: "@main" }, () => {
  test("sixteen cards print on two pages of Letter or A4", async ({ page, server }) => {
    const { room, cardsPage } = await classWithChildren(page, server, { locale: "es" });
    await makeStudents(
      page,
      room.id,
      Array.from({ length: 13 }, (_, n) => `Maximiliano-Alejandro${n} Lee`),
    );
    await open(page, cardsPage);
    for (const format of ["Letter", "A4"]) {
      expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
    await page.emulateMedia({ media: "print" });
    await expect(page.getByText("Mis dibujos").filter({ visible: true })).toHaveCount(16);
  });

  test("the teacher is told to reprint once Pipsum's address has changed", async ({ page, startServer }) => {
    const before = await startServer();
    const { user } = await signInTeacher(page, before);
    const room = await user.call("POST", "/api/classes", { name: "Room 4", timeZone: "UTC" });
    await user.call("POST", `/api/classes/${room.id}/students`, {
      students: [{ givenName: "Maya", familyName: "" }],
    });
    await page.goto(`${before.url}/teach/classes/${room.id}/cards`);
    await expect(page.locator("next-route-announcer")).toBeAttached();
    const noted = page.waitForResponse("**/cards/printed");
    await button(page, "Print all cards").click();
    await button(page, "Yes, they printed").click();
    await noted;
    await before.stop();

    const after = await startServer({ env: { DATA_DIR: before.dataDir } });
    await page.goto(`${after.url}/teach/classes/${room.id}`);
    await expect(page.getByText(`The cards were printed for ${before.url}`)).toBeVisible();
    await after.stop();
  });

  test("a browser that is too old gets a plain message and no page", async ({ page }) => {
    await page.addInitScript(() => Reflect.deleteProperty(CSS, "registerProperty"));
    await page.goto("/", { waitUntil: "commit" });
    await expect(page.getByText("This browser is too old for Pipsum.")).toBeVisible();
    await expect(page.getByLabel("Class code")).toHaveCount(0);
  });

  test("an unknown address gets a way back", async ({ page }) => {
    expect((await page.goto("/nowhere"))?.status()).toBe(404);
    await page.getByRole("link", { name: "Go to the start" }).click();
    await expect(page.getByLabel("Class code")).toBeVisible();
  });
});
