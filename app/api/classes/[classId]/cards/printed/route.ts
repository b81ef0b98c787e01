import { noteCardsPrinted } from "@/lib/server/accounts/cards";
import { signedInRoute } from "@/lib/server/http/route";

export const POST = signedInRoute<{ classId: string }>(({ actor, params }) =>
  noteCardsPrinted(actor, params.classId),
);
