import { cache } from "react";
import { childProfile } from "../home/child-profile";
import { studentForPage } from "./page";

/** Looked up once for a page and its layout. */
export const childForPage = cache(async () => {
  const actor = await studentForPage();
  return { actor, ...(await childProfile(actor)) };
});
