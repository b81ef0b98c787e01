import { z } from "zod";
import { lineSchema } from "../classes/fields";
import { invalid } from "../platform/http/refusal";

export const confirmationSchema = z.object({ name: lineSchema("The name", 400) });

const collator = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** Deleting for good takes the name, typed out. Case, accents and punctuation do not matter. */
export function checkConfirmation(typed: string, name: string): void {
  if (collator.compare(typed, name) !== 0) throw invalid(`Type “${name}” to confirm. Nothing was deleted.`);
}
