import { signedInRoute } from "@/lib/server/requests/route";
import { viewTable } from "@/lib/server/play/view-table";

export const GET = signedInRoute<{ tableId: string }>(({ actor, params }) =>
  viewTable(actor, params.tableId),
);
