import type { z } from "zod";
import { jsonRoute } from "@/lib/server/requests/route";
import { joinSchema, joinTable } from "@/lib/server/play/share-device";

export const POST = jsonRoute<z.output<typeof joinSchema>, { tableId: string }>(
  joinSchema,
  ({ actor, params, input }) => joinTable(actor, params.tableId, input),
);
