import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { joinSchema, joinTable } from "@/lib/server/play/share-device";

export const POST = jsonRoute(joinSchema, ({ actor, params, input }) =>
  joinTable(actor, params.tableId, input),
) satisfies Handler<{ tableId: string }>;
