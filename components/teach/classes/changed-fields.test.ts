import { expect, test } from "vitest";
import { changedFields } from "./changed-fields";

test("a form sends only what was changed in it", () => {
  const shown = { name: "Ada", nickname: null, locale: "es", schoolDays: [1, 2] };
  expect(changedFields(shown, { name: "Ada", nickname: "", locale: "es", schoolDays: [1, 2] })).toEqual({});
  const entered = { name: "", nickname: "Addie", locale: null, schoolDays: [] };
  expect(changedFields(shown, entered)).toEqual(entered);
});
