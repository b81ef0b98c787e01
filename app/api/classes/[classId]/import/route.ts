import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { confirmImport } from "@/lib/server/roster/confirm-import";
import { confirmSchema, MAX_IMPORT_BYTES } from "@/lib/server/roster/import-input";

export const POST = jsonRoute(
  confirmSchema,
  ({ actor, params, input }) => confirmImport(actor, params.classId, input),
  MAX_IMPORT_BYTES,
) satisfies Handler<{ classId: string }>;
