import { randomUUID } from "node:crypto";
import type { Browser, BrowserContextOptions, Page } from "@playwright/test";
import { HttpUser } from "@/tools/http-user";
import { open } from "./open";
import type { Server } from "./server";
import { HOST_NAME } from "./server-name";

export const PASSWORD = "chalk dust and dice";
export const ADMIN = { name: "Ada Admin", email: "admin@school.test", password: PASSWORD };

export const tokenOf = (link: string) => link.split("#")[1];

const admins = new WeakMap<Server, Promise<HttpUser>>();

/** Made through the printed link on first use. */
export function adminOf(server: Server): Promise<HttpUser> {
  const setUp = async () => {
    const admin = new HttpUser(server);
    await admin.call("POST", "/api/links/redeem", { ...ADMIN, token: tokenOf(server.setupLink) });
    return admin.signIn("password", ADMIN);
  };
  if (!admins.has(server)) admins.set(server, setUp());
  return admins.get(server)!;
}

/** Invites a new teacher and signs them in, without a browser. */
export async function newTeacher(server: Server, name = "Tess Teacher") {
  const account = { name, email: `${randomUUID().slice(0, 8)}@school.test`, password: PASSWORD };
  const admin = await adminOf(server);
  const { path } = await admin.call<{ path: string }>("POST", "/api/admin/invitations", account);
  const user = new HttpUser(server);
  await user.call("POST", "/api/links/redeem", { ...account, token: tokenOf(path) });
  return { ...account, user: await user.signIn("password", account) };
}

/** Gives the page the user's sign-in. */
export async function becomeUser(page: Page, user: HttpUser) {
  const value = user.cookies.get("pipsum.session")!;
  const url = `http://${HOST_NAME}:${user.server.port}`;
  await page.context().addCookies([{ name: "pipsum.session", value, url, httpOnly: true }]);
}

/** Signs the page in as a new teacher with no classes. It does not navigate. */
export async function signInTeacher(page: Page, server: Server, name?: string) {
  const teacher = await newTeacher(server, name);
  await becomeUser(page, teacher.user);
  return teacher;
}

export async function signInAdmin(page: Page, server: Server) {
  await adminOf(server);
  await becomeUser(page, await new HttpUser(server).signIn("password", ADMIN));
}

/** Signs the page in as the child, skipping the sign-in pages. It does not navigate. */
export async function signInChild(page: Page, server: Server, student: { id: string; pictures: string[] }) {
  const user = await new HttpUser(server).signIn("pictures", { ...student, studentId: student.id });
  await becomeUser(page, user);
  return user;
}

/** Another device, with cookies of its own. Close its context when done. */
export async function newDevice(browser: Browser, server: Server, options: BrowserContextOptions = {}) {
  return (await browser.newContext({ baseURL: server.url, ...options })).newPage();
}

/** On any picture pad, in English. */
export async function tapPictures(page: Page, pictures: string[]) {
  // The home page's characters have some of the same names.
  const pad = page.locator("button:not([data-pick])");
  for (const name of pictures) await page.getByRole("button", { name, exact: true }).and(pad).click();
}

/** As a child does it, on a device that does not know the class: code, name, pictures. Ends on the home page. */
export async function signInByTapping(page: Page, code: string, name: string, pictures: string[]) {
  await open(page, "/");
  await page.getByLabel("Class code").fill(code);
  await page.getByRole("button", { name: "Go", exact: true }).click();
  await page.getByRole("button", { name, exact: true }).click();
  await tapPictures(page, pictures);
  await page.waitForURL("**/home");
}
