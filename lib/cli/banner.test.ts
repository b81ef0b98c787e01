import { expect, test } from "vitest";
import { banner } from "./banner";
import { readSettings } from "./settings";

const addresses = { thisComputer: "http://localhost:3000", classroom: "http://192.168.1.20:3000" };

test("a laptop's console gives the children's address, and what to do if they cannot reach it", () => {
  const text = banner(readSettings({}), addresses, []);
  expect(text).toMatch(/On students' devices: http:\/\/192\.168\.1\.20:3000/);
  for (const cause of ["firewall", "guest Wi-Fi", "sleep"]) expect(text).toContain(cause);
});

test("a server's console leaves that advice out", () => {
  const text = banner(readSettings({ PUBLIC_URL: "https://math.example.org" }), addresses, []);
  expect(text).toContain("is ready");
  expect(text).not.toContain("firewall");
});
