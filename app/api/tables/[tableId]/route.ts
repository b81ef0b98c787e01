import { signedInRoute, type Handler } from "@/lib/server/requests/route";
import { viewTable } from "@/lib/server/play/view-table";

export const GET = signedInRoute(({ actor, params }) => viewTable(actor, params.tableId)) satisfies Handler<{
  tableId: string;
}>;
