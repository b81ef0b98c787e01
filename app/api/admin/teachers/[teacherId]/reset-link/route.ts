import { issueResetLink } from "@/lib/server/accounts/manage-teachers";
import { signedInRoute } from "@/lib/server/requests/route";

export const POST = signedInRoute<{ teacherId: string }>(({ actor, params }) =>
  issueResetLink(actor, params.teacherId),
);
