import { issueResetLink } from "@/lib/server/accounts/manage-teachers";
import { signedInRoute } from "@/lib/server/http/route";

export const POST = signedInRoute<{ teacherId: string }>(({ actor, params }) =>
  issueResetLink(actor, params.teacherId),
);
