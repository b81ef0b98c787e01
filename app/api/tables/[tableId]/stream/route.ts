import { signedInRoute, type Handler } from "@/lib/server/requests/route";
import { eventStream } from "@/lib/server/requests/event-stream";
import { tableViewer } from "@/lib/server/play/view-table";

export const GET = signedInRoute(({ actor, request, params: { tableId } }) =>
  eventStream(request, { actor, topics: [`table:${tableId}`], load: tableViewer(tableId) }),
) satisfies Handler<{ tableId: string }>;
