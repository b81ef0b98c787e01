import { characterSchema, chooseCharacter } from "@/lib/server/garden/change-garden";
import { viewGarden } from "@/lib/server/garden/view-garden";
import { jsonRoute, signedInRoute } from "@/lib/server/requests/route";

export const GET = signedInRoute(({ actor }) => viewGarden(actor));

export const PATCH = jsonRoute(characterSchema, ({ actor, input }) => chooseCharacter(actor, input));
