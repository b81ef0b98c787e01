import { resetPictures } from "@/lib/server/accounts/cards";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const POST = signedInRoute(({ actor, params }) =>
  resetPictures(actor, params.studentId),
) satisfies Handler<{ studentId: string }>;
