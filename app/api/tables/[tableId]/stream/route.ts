import { signedInRoute } from "@/lib/server/http/route";
import { eventStream } from "@/lib/server/live/event-stream";
import { viewTable } from "@/lib/server/play/view-table";

export const GET = signedInRoute<{ tableId: string }>(({ actor, request, params: { tableId } }) =>
  eventStream(request, { actor, topics: [`table:${tableId}`], load: (viewer) => viewTable(viewer, tableId) }),
);
