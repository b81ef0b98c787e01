import { changeClassCode } from "@/lib/server/classes/update-class";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const POST = signedInRoute(({ actor, params }) =>
  changeClassCode(actor, params.classId),
) satisfies Handler<{ classId: string }>;
