import { signedInRoute, type Handler } from "@/lib/server/requests/route";
import { eventStream } from "@/lib/server/requests/event-stream";
import { tableFeed } from "@/lib/server/requests/child-feeds";

export const GET = signedInRoute(({ actor, request, params: { tableId } }) =>
  eventStream(request, tableFeed(actor, tableId)),
) satisfies Handler<{ tableId: string }>;
