import { cache } from "react";
import { childNames, childSettings } from "../home/child-profile";
import { studentForPage } from "./page";

/** Looked up once for a page and its layout. */
export const childForPage = cache(async () => {
  const actor = await studentForPage();
  return { actor, ...(await childSettings(actor)) };
});

export const namesForPage = cache(async () => {
  const { actor, locale } = await childForPage();
  return childNames(actor, locale);
});
