import { deleteResult } from "@/lib/server/checkups/paper-results";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const DELETE = signedInRoute(({ actor, params }) =>
  deleteResult(actor, params.resultId),
) satisfies Handler<{ resultId: string }>;
