import { BOARD_REFRESH_MS } from "@/lib/server/board/view-board";
import { viewProjector } from "@/lib/server/board/view-projector";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";
import { eventStream } from "@/lib/server/requests/event-stream";

export const GET = signedInRoute(({ actor, request, params }) =>
  eventStream(request, {
    actor,
    topics: [`class:${params.classId}`],
    load: (viewer) => viewProjector(viewer, params.classId),
    everyMs: BOARD_REFRESH_MS,
  }),
) satisfies Handler<{ classId: string }>;
