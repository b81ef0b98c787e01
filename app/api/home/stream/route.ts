import { viewHome } from "@/lib/server/home/view-home";
import { signedInRoute } from "@/lib/server/http/route";
import { eventStream } from "@/lib/server/live/event-stream";

export const GET = signedInRoute(({ actor, request }) => eventStream(request, { actor, load: viewHome }));
