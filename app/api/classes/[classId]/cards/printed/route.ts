import { noteCardsPrinted } from "@/lib/server/accounts/cards";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const POST = signedInRoute(({ actor, params }) =>
  noteCardsPrinted(actor, params.classId),
) satisfies Handler<{ classId: string }>;
