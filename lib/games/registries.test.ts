// A kind of prompt and a game are cheap to add only while the rest of the code asks their registries.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PROMPT_KINDS } from "@/lib/tutor/prompts";
import { GAMES, STONES } from ".";

const ROOT = join(import.meta.dirname, "../..");
const PRODUCT = /^(app|components|lib|messages|pages|prisma)\//;
const NOT_OURS = /^(\.|node_modules$|dist$|data$|test-results$)/;
const TESTS =
  /\.(test|spec|story)\.|\/(fixtures|generated|testing)\/|\/test-questions\.ts$|\/written-history\.ts$/;

const SOURCES = readdirSync(ROOT, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !NOT_OURS.test(entry.name))
  .flatMap(({ name }) => readdirSync(join(ROOT, name), { recursive: true }).map((path) => `${name}/${path}`))
  .filter((path) => /\.(tsx?|m?js|json|prisma|sql)$/.test(path) && !TESTS.test(path))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), "utf8") }));

function filesWith(pattern: RegExp): string[] {
  return SOURCES.filter(({ text }) => pattern.test(text)).map(({ path }) => path);
}

/** These kinds are also everyday words, as in `gap-2` and "3 times", so they are looked for only beside `kind` or `case`. */
const EVERYDAY_WORDS = ["takeAway", "gap", "times"];

it.each(PROMPT_KINDS)(
  "%s is named only by its module, its drawing, their registries, its words and the games that ask it",
  (kind) => {
    const file = kind.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const own = new RegExp(`/prompts/(index|${file})\\.tsx?$|^lib/games/|^messages/`);
    const files = filesWith(
      new RegExp(`${EVERYDAY_WORDS.includes(kind) ? "\\b(kind|case)\\W+" : "\\b"}${kind}\\b`),
    );
    expect(files).toContain(`lib/tutor/prompts/${file}.ts`);
    expect(files.filter((path) => !own.test(path))).toEqual([]);
    // Languages beyond the first two do not count toward the limit.
    expect(files.filter((path) => !/^messages\/(?!en\.|es\.)/.test(path)).length).toBeLessThanOrEqual(8);
  },
);

it("nothing tells the kinds apart by their fields, in TypeScript or in SQL", () => {
  expect(filesWith(/"\w+" in [\w.]*(question|asked|prompt)\b|question"?\s*(->|#>|@>|\?\s*')/).sort()).toEqual(
    [
      // Reads what version 0.1.0 stored, which no later kind changes.
      "lib/server/reports/conditions.ts",
      // Tests each mistake's diagnosis, so it must not ask the module that it tests.
      "tools/simulation/wrong-answers.ts",
    ],
  );
});

it.each(Object.values(GAMES))(
  "$id and its presets are named only in its folder and its words",
  ({ id, presets }) => {
    const quoted = (name: string): string => `["'\`]${name}["'\`]`;
    // The first step of a day on the path has the same name, so this id counts only where a game is being named.
    const asGame = id === STONES ? `(\\bid|[gG]ame\\w*"?)[ :=!(]+${quoted(id)}` : quoted(id);
    const names = [asGame, ...presets.map((preset) => quoted(preset.id))];
    const files = filesWith(new RegExp(names.join("|"))).filter((path) => PRODUCT.test(path));
    expect(files).toContain(`lib/games/${id}/index.ts`);
    // The demo's made-up teachers assign presets, as real ones do, and the path chooses some for each stage.
    const own = new RegExp(`^lib/games/${id}/|^messages/|/demo/sample-school\\.ts$|/path/stage-games\\.ts$`);
    expect(files.filter((path) => !own.test(path))).toEqual([]);
  },
);
