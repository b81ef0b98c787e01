import { z } from "zod";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { endTable } from "@/lib/server/play/manage-table";

export const POST = jsonRoute(z.object({}), ({ actor, params }) =>
  endTable(actor, params.tableId),
) satisfies Handler<{ tableId: string }>;
