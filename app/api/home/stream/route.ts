import { homeFeed } from "@/lib/server/requests/child-feeds";
import { eventStream } from "@/lib/server/requests/event-stream";
import { signedInRoute } from "@/lib/server/requests/route";

export const GET = signedInRoute(({ actor, request }) => eventStream(request, homeFeed(actor)));
