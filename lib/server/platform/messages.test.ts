import { describe, expect, it } from "vitest";
import { createTranslator } from "use-intl/core";
import { PRESETS } from "@/lib/games";
import { DEFAULT_LOCALE, loadMessages, locales, pageMessages, translator } from "./messages";

function flat(messages, prefix = "") {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );
}

const english = new Map(flat(loadMessages(DEFAULT_LOCALE)));

it("finds English and Spanish, and falls back to English for a language that is gone", () => {
  expect(locales()).toEqual(expect.arrayContaining(["en", "es"]));
  expect(loadMessages("../package")).toEqual(loadMessages("en"));
});

it("gives a page only the groups that it asks for, ready parsed", () => {
  const { play, ...others } = JSON.parse(pageMessages("en", ["play"]));
  expect([others, play.roll, play.stop]).toEqual([{}, "Roll", ["Keep ", ["score"]]]);
});

it("has a name for every preset", () => {
  expect(PRESETS.filter(({ id }) => !english.has(`presets.${id}`))).toEqual([]);
});

describe.each(locales())("%s", (locale) => {
  const messages = loadMessages(locale);

  it("has every message that English has, and no other", () => {
    const written = flat(messages).filter(([, text]) => text.trim() !== "");
    expect(written.map(([key]) => key).sort()).toEqual([...english.keys()].sort());
  });

  it("can say every message with only the values that English is given", () => {
    const problems = [];
    const say = createTranslator({ locale, messages, onError: (error) => problems.push(error.message) });
    for (const [key, text] of english) {
      const numbers = [...text.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => [name, 2]);
      const tags = [...text.matchAll(/<(\w+)>/g)].map(([, name]) => [name, (inside) => inside]);
      say.markup(key, Object.fromEntries([...numbers, ...tags]));
    }
    expect(problems).toEqual([]);
  });

  it("says each message, once it is parsed, as the full formatter says it", () => {
    const [parsed, full] = [translator(locale), createTranslator({ locale, messages })];
    for (const [key, text] of flat(messages).filter(([, text]) => !/<\w+>/.test(text))) {
      const names = [...text.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => name);
      for (const number of [0, 1, 2, 1234]) {
        const values = Object.fromEntries(names.map((name) => [name, number]));
        expect(parsed(key, values)).toBe(full(key, values));
      }
    }
  });
});
