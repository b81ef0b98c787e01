import { viewHome } from "@/lib/server/home/view-home";
import { signedInRoute } from "@/lib/server/requests/route";
import { eventStream } from "@/lib/server/requests/event-stream";

export const GET = signedInRoute(({ actor, request }) =>
  eventStream(request, { actor, load: (viewer) => viewHome(viewer) }),
);
