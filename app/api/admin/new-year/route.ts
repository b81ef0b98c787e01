import { asAdmin } from "@/lib/server/accounts/staff";
import { jsonRoute } from "@/lib/server/requests/route";
import { MAX_NEW_YEAR_BYTES, newYearSchema, startNewYear } from "@/lib/server/school/new-year";

export const POST = jsonRoute(
  newYearSchema,
  ({ actor, input }) => startNewYear(actor, input),
  MAX_NEW_YEAR_BYTES,
  asAdmin,
);
