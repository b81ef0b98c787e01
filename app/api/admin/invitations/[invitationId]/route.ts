import { withdrawInvitation } from "@/lib/server/accounts/manage-teachers";
import { signedInRoute } from "@/lib/server/requests/route";

export const DELETE = signedInRoute<{ invitationId: string }>(({ actor, params }) =>
  withdrawInvitation(actor, params.invitationId),
);
