import { issueResetLink } from "@/lib/server/accounts/manage-teachers";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const POST = signedInRoute(({ actor, params }) =>
  issueResetLink(actor, params.teacherId),
) satisfies Handler<{ teacherId: string }>;
