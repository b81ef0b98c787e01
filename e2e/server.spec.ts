import { expect, test } from "./support/server";

test("the health check answers at the classroom's address, also after a restart @main", async ({
  page,
  server,
}) => {
  expect(server.output).toContain(`On students' devices: ${server.url}`);
  expect((await page.goto("/api/health"))?.status()).toBe(200);
  await server.restart();
  expect((await page.request.get("/api/health")).status()).toBe(200);
});
