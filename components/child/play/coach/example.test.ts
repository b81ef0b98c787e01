import { expect, test } from "vitest";
import type { Asked } from "@/lib/tutor/prompts";
import { rowExampleFor } from "./example";
import { drawingOf } from "../prompts";

const exampleFor = (asked: Asked) => drawingOf(asked).example?.(asked);

test("a first game's example never shows the answer to the question on the page", () => {
  for (let answer = 1; answer <= 20; answer++) {
    expect(exampleFor({ kind: "findGroup", target: answer, groupSize: "any" })!.result).not.toBe(answer);
    expect(exampleFor({ kind: "addLeft", addends: [answer], step: null })!.result).not.toBe(answer);
    expect(exampleFor({ kind: "addToTotal", total: 1, turnScore: answer - 1 })!.result).not.toBe(answer);
    const partner = exampleFor({ kind: "missingPartner", position: 0, have: 2, target: 2 + answer })!;
    expect(partner.terms[1]).not.toBe(answer);
  }
});

test("the example of a row never shows a sum that the picked row can score", () => {
  for (let picked = 1; picked <= 6; picked++) {
    const { face, count } = rowExampleFor(picked);
    expect([1, 2, 3, 4, 5].map((dice) => dice * picked)).not.toContain(face * count);
  }
});
