import { jsonRoute } from "@/lib/server/requests/route";
import { confirmImport } from "@/lib/server/roster/confirm-import";
import { confirmSchema, MAX_IMPORT_BYTES, type ConfirmInput } from "@/lib/server/roster/import-input";

export const POST = jsonRoute<ConfirmInput, { classId: string }>(
  confirmSchema,
  ({ actor, params, input }) => confirmImport(actor, params.classId, input),
  MAX_IMPORT_BYTES,
);
