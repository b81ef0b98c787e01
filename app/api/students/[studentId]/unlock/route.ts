import { unlockStudent } from "@/lib/server/accounts/locks";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const POST = signedInRoute(({ actor, params }) =>
  unlockStudent(actor, params.studentId),
) satisfies Handler<{ studentId: string }>;
