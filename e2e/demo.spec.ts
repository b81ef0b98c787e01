import fs from "node:fs";
import { HttpUser } from "@/tools/http-user";
import { freePort } from "@/tools/scripts/launch";
import { expect, test } from "./support/server";

test("the demo keeps apart from the real data, and its printed sign-in works @package", async ({
  startServer,
}) => {
  const DATABASE_URL = `postgres://127.0.0.1:${await freePort()}/real`;
  const demo = await startServer({ command: "demo", env: { DATABASE_URL } });
  expect(fs.readdirSync(demo.dataDir)).toEqual(["demo"]);
  expect(demo.output).toContain("made-up");

  const [, email, password] = /Teacher: (\S+), password (\S+)/.exec(demo.output)!;
  const teacher = await new HttpUser(demo).signIn("password", { email, password });
  expect(await (await teacher.send("GET", "/teach")).text()).toContain("Sample grade 1");
});
