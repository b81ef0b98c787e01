import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { createTranslator, type AbstractIntlMessages } from "use-intl/core";
import type { Message } from "@/lib/tutor/message";

export const DEFAULT_LOCALE = "en";

const folder = (): string => path.join(process.cwd(), "messages");
const localeOf = (file: string): string => file.split(".").at(-2) ?? "";

/** A language is a file in `messages/`, named by its tag. */
export function locales(): string[] {
  return [...new Set(readdirSync(folder()).map(localeOf))].sort();
}

/** All of a language's messages, or only the named top-level groups of them. */
export function loadMessages(locale: string, groups?: string[]): AbstractIntlMessages {
  const known = locales().includes(locale) ? locale : DEFAULT_LOCALE;
  const all = readdirSync(folder())
    .filter((file) => localeOf(file) === known)
    .flatMap((file) =>
      Object.entries(JSON.parse(readFileSync(path.join(folder(), file), "utf8")) as AbstractIntlMessages),
    );
  return Object.fromEntries(all.filter(([group]) => !groups || groups.includes(group)));
}

export type Translate = (key: string, values?: Message["values"]) => string;

export function translator(locale: string): Translate {
  return createTranslator({ locale, messages: loadMessages(locale) }) as Translate;
}
