import { BOARD_REFRESH_MS, viewBoard } from "@/lib/server/board/view-board";
import { signedInRoute } from "@/lib/server/requests/route";
import { eventStream } from "@/lib/server/requests/event-stream";

export const GET = signedInRoute<{ classId: string }>(({ actor, request, params }) =>
  eventStream(request, {
    actor,
    topics: [`class:${params.classId}`],
    load: (viewer) => viewBoard(viewer, params.classId),
    everyMs: BOARD_REFRESH_MS,
  }),
);
