import { expect, test } from "vitest";
import { describeError } from "./log";

test("an error is logged by its kind and place, with nothing of its message", () => {
  const error = Object.assign(new TypeError("No student Amara\n    at Amara's desk"), { code: "P2025" });
  const described = describeError(error);
  expect(described).toMatchObject({ name: "TypeError", code: "P2025" });
  expect(described.at[0]).toContain("log.test.ts");
  expect(JSON.stringify(described)).not.toContain("Amara");
});

test("a thrown value that is no error is left out", () => {
  expect(describeError("Amara")).toEqual({});
});
