import { readdirSync, readFileSync } from "node:fs";
import { icons } from "@iconify-json/fluent-emoji-flat";
import { expect, test } from "vitest";
import { CHARACTERS } from "@/lib/garden/characters";
import { GUESTS } from "@/lib/garden/class-goal";
import { PLACES, thingsOf } from "@/lib/garden/things";
import { loadMessages } from "@/lib/server/platform/messages";
import { PRIZES } from "../play/end/ending";
import { ALL_PICTURES } from "./pictures";

test("the set has every picture that the build writes out", () => {
  expect(ALL_PICTURES.filter((name) => !icons.icons[name])).toEqual([]);
});

test("the build writes out every picture that a component names", () => {
  const sources = readdirSync("components", { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".tsx"),
  );
  const named = sources.flatMap((file) =>
    [...readFileSync(`components/${file}`, "utf8").matchAll(/<Art\s[^>]*?name="(.+?)"/g)].map(
      ([, name]) => name,
    ),
  );
  expect(named).toContain("wrapped-gift");
  expect(
    [...named, ...GUESTS, ...Object.values(PRIZES)].filter((name) => !ALL_PICTURES.includes(name)),
  ).toEqual([]);
});

test("every thing, place and character has a name, and no thing is in two places", () => {
  const { things, places, characters } = loadMessages("en").garden;
  expect([things, places, characters].map(Object.keys)).toEqual([
    PLACES.flatMap(thingsOf),
    PLACES,
    CHARACTERS,
  ]);
});
