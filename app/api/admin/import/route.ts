import { asAdmin } from "@/lib/server/accounts/staff";
import { jsonRoute } from "@/lib/server/requests/route";
import { importSchool, MAX_SCHOOL_BODY_BYTES, schoolImportSchema } from "@/lib/server/school/import-school";

export const POST = jsonRoute(
  schoolImportSchema,
  ({ input }) => importSchool(input),
  MAX_SCHOOL_BODY_BYTES,
  asAdmin,
);
