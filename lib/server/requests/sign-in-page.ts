import { parse } from "hono/utils/cookie";
import { actorFrom } from "../accounts/actor";
import { CLASS_COOKIE, rememberedClass, type ClassNames } from "../accounts/find-class";
import type { HeaderReader } from "../platform/http/body";
import { DEFAULT_LOCALE, pageMessages, locales } from "../platform/messages";

/** The messages of each language, by its tag. */
export type Languages = Record<string, string>;

/** Every language's words for signing in. */
export function signInLanguages(): Languages {
  const groups = ["signIn", "pictures", "speech"];
  return Object.fromEntries(locales().map((locale) => [locale, pageMessages(locale, groups)]));
}

export interface Device {
  deviceLocale: string;
  /** The class that was last opened on it. */
  remembered: ClassNames | null;
}

/** All that the sign-in pages may take from a request's headers, since devices that are alike get copies of one page. */
export async function deviceOf(headers: HeaderReader): Promise<Device> {
  const wanted = headers.get("accept-language")?.split(/[-,;]/)[0];
  return {
    deviceLocale: locales().find((locale) => locale === wanted) ?? DEFAULT_LOCALE,
    remembered: await rememberedClass(parse(headers.get("cookie") ?? "")[CLASS_COOKIE]),
  };
}

/** Null while someone is signed in on it. */
export async function signedOutDevice(headers: HeaderReader): Promise<Device | null> {
  const [actor, device] = await Promise.all([actorFrom(headers), deviceOf(headers)]);
  return actor ? null : device;
}
