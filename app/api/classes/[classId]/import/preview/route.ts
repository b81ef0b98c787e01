import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { MAX_IMPORT_BYTES, previewSchema } from "@/lib/server/roster/import-input";
import { previewImport } from "@/lib/server/roster/preview-import";

export const POST = jsonRoute(
  previewSchema,
  ({ actor, params, input }) => previewImport(actor, params.classId, input),
  MAX_IMPORT_BYTES,
) satisfies Handler<{ classId: string }>;
