import { jsonRoute } from "@/lib/server/requests/route";
import { MAX_IMPORT_BYTES, previewSchema, type PreviewInput } from "@/lib/server/roster/import-input";
import { previewImport } from "@/lib/server/roster/preview-import";

export const POST = jsonRoute<PreviewInput, { classId: string }>(
  previewSchema,
  ({ actor, params, input }) => previewImport(actor, params.classId, input),
  MAX_IMPORT_BYTES,
);
