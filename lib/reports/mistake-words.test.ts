import { expect, test } from "vitest";
import { mistakeText } from "./mistake-words";

test("a mistake is only possible until it has fitted three prompts", () => {
  expect(mistakeText("leftOutDie", 2)).toBe("Possibly leaves a die out of the sum");
  expect(mistakeText("leftOutDie", 3)).toBe("Leaves a die out of the sum");
});
