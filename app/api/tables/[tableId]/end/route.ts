import { z } from "zod";
import { jsonRoute } from "@/lib/server/requests/route";
import { endTable } from "@/lib/server/play/manage-table";

export const POST = jsonRoute<object, { tableId: string }>(z.object({}), ({ actor, params }) =>
  endTable(actor, params.tableId),
);
