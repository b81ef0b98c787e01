import { placedSchema, placeThing } from "@/lib/server/garden/change-garden";
import { jsonRoute } from "@/lib/server/requests/route";

export const POST = jsonRoute(placedSchema, ({ actor, input }) => placeThing(actor, input));
