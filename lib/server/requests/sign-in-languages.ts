import { headers } from "next/headers";
import { DEFAULT_LOCALE, pageMessages, locales } from "../platform/messages";

/** The messages of each language, by its tag. */
export type Languages = Record<string, string>;

/** Every language's words for signing in, and the device's own language to start in. */
export async function signInLanguages(): Promise<{ languages: Languages; deviceLocale: string }> {
  const wanted = (await headers()).get("accept-language")?.split(/[-,;]/)[0];
  const groups = ["signIn", "pictures", "speech"];
  return {
    languages: Object.fromEntries(locales().map((locale) => [locale, pageMessages(locale, groups)])),
    deviceLocale: locales().find((locale) => locale === wanted) ?? DEFAULT_LOCALE,
  };
}
