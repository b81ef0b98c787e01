import { signedInRoute, type Handler } from "@/lib/server/requests/route";
import { eventStream } from "@/lib/server/requests/event-stream";
import { viewSeating } from "@/lib/server/seating/view-seating";

/** Moves and sign-ins publish nothing to the class's topic, so the list is also reloaded on a timer. */
const REFRESH_MS = 3000;

export const GET = signedInRoute(({ actor, request, params: { classId } }) =>
  eventStream(request, {
    actor,
    topics: [`class:${classId}`],
    load: (viewer) => viewSeating(viewer, classId),
    everyMs: REFRESH_MS,
  }),
) satisfies Handler<{ classId: string }>;
