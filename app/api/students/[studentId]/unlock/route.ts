import { unlockStudent } from "@/lib/server/accounts/locks";
import { signedInRoute } from "@/lib/server/requests/route";

export const POST = signedInRoute<{ studentId: string }>(({ actor, params }) =>
  unlockStudent(actor, params.studentId),
);
