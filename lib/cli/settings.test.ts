import { expect, test } from "vitest";
import { readSettings } from "./settings";

test("nothing needs setting, and an empty setting counts as not set", () => {
  expect(readSettings({ PORT: "", DATABASE_URL: "" })).toMatchObject({
    PORT: 3000,
    HOST: "0.0.0.0",
    BACKUPS_KEPT: 14,
  });
});

test("the public address loses a trailing slash", () => {
  expect(readSettings({ PUBLIC_URL: "https://Math.example.org/" }).PUBLIC_URL).toBe(
    "https://math.example.org",
  );
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "0"],
  ["PORT", "65536"],
  ["HOST", "http://laptop"],
  ["DATABASE_URL", "mysql://user:hunter2@server/school"],
  ["PUBLIC_URL", "math.example.org"],
  ["PUBLIC_URL", "https://example.org/math"],
  ["AUTH_SECRET", "hunter2"],
  ["TRUST_PROXY", "yes"],
  ["ARCHIVE_DAYS", "0"],
  ["BACKUPS_KEPT", "1.5"],
  ["LOG_LEVEL", "loud"],
  ["OIDC_ISSUER", "google"],
  ["OIDC_DOMAINS", "@example.org"],
])("%s=%s is refused in one sentence that names the setting", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^The setting ${name} must (?!.*hunter2).+\\.$`),
  );
});

test("half of the school account's settings is refused, naming the rest", () => {
  expect(() => readSettings({ OIDC_ISSUER: "https://accounts.example.org" })).toThrow(
    "OIDC_CLIENT_ID and OIDC_CLIENT_SECRET",
  );
});
