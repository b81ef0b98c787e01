import { resetPictures } from "@/lib/server/accounts/cards";
import { signedInRoute } from "@/lib/server/requests/route";

export const POST = signedInRoute<{ studentId: string }>(({ actor, params }) =>
  resetPictures(actor, params.studentId),
);
