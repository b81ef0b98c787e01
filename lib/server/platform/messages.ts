import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { createTranslator, type AbstractIntlMessages } from "use-intl/core";
import type { Message } from "@/lib/tutor/message";

export const DEFAULT_LOCALE = "en";

const folder = (): string => path.join(process.cwd(), "messages");

/** A language is a file in `messages/`, named by its tag. */
export function locales(): string[] {
  const files = readdirSync(folder()).filter((file) => file.endsWith(".json"));
  return files.map((file) => path.basename(file, ".json")).sort();
}

/** All of a language's messages, or only the named top-level groups of them. */
export function loadMessages(locale: string, groups?: string[]): AbstractIntlMessages {
  const file = path.join(folder(), `${locales().includes(locale) ? locale : DEFAULT_LOCALE}.json`);
  const all = JSON.parse(readFileSync(file, "utf8")) as AbstractIntlMessages;
  return Object.fromEntries(Object.entries(all).filter(([group]) => !groups || groups.includes(group)));
}

export type Translate = (key: string, values?: Message["values"]) => string;

export function translator(locale: string): Translate {
  return createTranslator({ locale, messages: loadMessages(locale) }) as Translate;
}

/** For a page in several languages, such as a class's cards: reads each language's file only once. */
export function translators(): (locale: string) => Translate {
  const made: Record<string, Translate> = {};
  return (locale) => (made[locale] ??= translator(locale));
}
