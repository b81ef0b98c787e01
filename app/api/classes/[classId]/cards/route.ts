import { listCards } from "@/lib/server/accounts/cards";
import { signedInRoute } from "@/lib/server/requests/route";

export const GET = signedInRoute<{ classId: string }>(async ({ actor, params }) => ({
  cards: await listCards(actor, params.classId),
}));
