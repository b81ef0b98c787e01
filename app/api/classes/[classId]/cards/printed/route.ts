import { noteCardsPrinted } from "@/lib/server/accounts/cards";
import { signedInRoute } from "@/lib/server/requests/route";

export const POST = signedInRoute<{ classId: string }>(({ actor, params }) =>
  noteCardsPrinted(actor, params.classId),
);
