import { listCards } from "@/lib/server/accounts/cards";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const GET = signedInRoute(async ({ actor, params }) => ({
  cards: await listCards(actor, params.classId),
})) satisfies Handler<{ classId: string }>;
