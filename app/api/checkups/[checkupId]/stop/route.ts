import { stopCheckup } from "@/lib/server/checkups/give-checkup";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const POST = signedInRoute(({ actor, params }) =>
  stopCheckup(actor, params.checkupId),
) satisfies Handler<{ checkupId: string }>;
