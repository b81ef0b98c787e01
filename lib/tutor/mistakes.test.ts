import { expect, test } from "vitest";
import { mistakeText } from "./mistakes";

test("a mistake's words make a heading", () => {
  expect(mistakeText("leftOutDie")).toBe("Leaves a die out of the sum");
});
