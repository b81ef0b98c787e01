import { withdrawInvitation } from "@/lib/server/accounts/manage-teachers";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const DELETE = signedInRoute(({ actor, params }) =>
  withdrawInvitation(actor, params.invitationId),
) satisfies Handler<{ invitationId: string }>;
