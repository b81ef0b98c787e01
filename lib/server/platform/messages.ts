import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import compile from "@eloqnt/icu-minify/compile";
import format, { type CompiledMessage, type FormatOptions } from "@eloqnt/icu-minify/format";
import type { AbstractIntlMessages } from "use-intl/core";
import type { Message } from "@/lib/tutor/message";

export const DEFAULT_LOCALE = "en";

const folder = (): string => path.join(process.cwd(), "messages");

const made = new Map<string, unknown>();

/** A production server reads and parses its messages once. Elsewhere an edit shows at the next page. */
function once<T>(key: string, make: () => T): T {
  if (process.env.NODE_ENV !== "production") return make();
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as T;
}

/** A language is a file in `messages/`, named by its tag. */
export function locales(): string[] {
  const files = once("files", () => readdirSync(folder()).filter((file) => file.endsWith(".json")));
  return files.map((file) => path.basename(file, ".json")).sort();
}

/** All of a language's messages, as they are written. */
export function loadMessages(locale: string): AbstractIntlMessages {
  const file = path.join(folder(), `${locales().includes(locale) ? locale : DEFAULT_LOCALE}.json`);
  return once(file, () => JSON.parse(readFileSync(file, "utf8")) as AbstractIntlMessages);
}

const compiledByText = new Map<string, CompiledMessage>();

function compiled(text: string): CompiledMessage {
  // The copy turns the compiler's objects into plain ones, which are all that React sends to a browser.
  if (!compiledByText.has(text)) compiledByText.set(text, structuredClone(compile(text)));
  return compiledByText.get(text)!;
}

function compiledAll(messages: [string, AbstractIntlMessages | string][]): object {
  return Object.fromEntries(
    messages.map(([key, value]) => [
      key,
      typeof value === "string" ? compiled(value) : compiledAll(Object.entries(value)),
    ]),
  );
}

/**
 * The named top-level groups of messages, parsed for a `MessagesProvider`, which cannot read them as they are written.
 * They are JSON, because React passes one long text to a page much faster than hundreds of small objects.
 */
export function pageMessages(locale: string, groups: string[]): string {
  return once(`${locale} ${groups}`, () => {
    const wanted = Object.entries(loadMessages(locale)).filter(([group]) => groups.includes(group));
    return JSON.stringify(compiledAll(wanted));
  });
}

export type Translate = (key: string, values?: Message["values"]) => string;

const FORMATTERS: FormatOptions["formatters"] = {
  getDateTimeFormat: (...settings) => new Intl.DateTimeFormat(...settings),
  getNumberFormat: (...settings) => new Intl.NumberFormat(...settings),
  getPluralRules: (...settings) => new Intl.PluralRules(...settings),
};

/** A message that is missing is said as its key. */
export function translator(locale: string): Translate {
  const messages = loadMessages(locale);
  return (key, values) => {
    const text = key
      .split(".")
      .reduce<AbstractIntlMessages | string | undefined>(
        (group, name) => (typeof group === "object" ? group[name] : undefined),
        messages,
      );
    if (typeof text !== "string") return key;
    return String(format(compiled(text), locale, values, { formatters: FORMATTERS }));
  };
}
