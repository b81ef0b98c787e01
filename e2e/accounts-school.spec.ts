import { freePort } from "@/tools/scripts/launch";
import { adminOf } from "./support/accounts";
import { CLIENT, startProvider } from "./support/school-provider";
import { expect, test } from "./support/server";

test(
  "the school's account lets in invited teachers and allowed domains, on a verified email only",
  { tag: "@guards" },
  async ({ page, startServer }) => {
    const port = await freePort();
    const server = await startServer({
      env: {
        OIDC_ISSUER: `http://127.0.0.1:${port}`,
        OIDC_CLIENT_ID: CLIENT.client_id,
        OIDC_CLIENT_SECRET: CLIENT.client_secret,
        OIDC_NAME: "District 9",
        OIDC_DOMAINS: "staff.test",
      },
    });
    const admin = await adminOf(server);
    for (const email of ["guest@elsewhere.test", "unverified@elsewhere.test"]) {
      await admin.call("POST", "/api/admin/invitations", { email });
    }

    async function start() {
      await page.context().clearCookies();
      await page.goto(`${server.url}/sign-in`);
      await page.getByRole("button", { name: "Continue with District 9" }).click();
    }

    async function arriveAs(email: string) {
      await start();
      await page.getByLabel("School email").fill(email);
      await page.getByRole("button", { name: "Next" }).click();
    }

    await start();
    await expect(page.getByText("Signing in with the school's account did not work.")).toBeVisible();

    const stopProvider = await startProvider(port, server.url);
    try {
      for (const email of ["sam@staff.test", "guest@elsewhere.test", "admin@school.test", "sam@staff.test"]) {
        await arriveAs(email);
        await page.getByRole("link", { name: "Account" }).click();
        await expect(page.getByText(email)).toBeVisible();
      }
      for (const [email, reason] of [
        ["stranger@elsewhere.test", "That account has not been invited."],
        ["unverified@elsewhere.test", "did not confirm your email address"],
        ["unverified@staff.test", "did not confirm your email address"],
      ]) {
        await arriveAs(email);
        await expect(page.getByText(reason)).toBeVisible();
        expect((await page.context().cookies()).map(({ name }) => name)).not.toContain("pipsum.session");
      }
      await page.goto(`${server.url}/api/auth/callback/school?code=made-up&state=made-up`);
      await expect(page.getByText("Signing in with the school's account did not work.")).toBeVisible();
      expect(server.output).not.toContain("@");
    } finally {
      stopProvider();
    }
  },
);
