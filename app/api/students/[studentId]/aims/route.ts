import { aimSchema, setAim } from "@/lib/server/checkups/change-aims";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(aimSchema, ({ actor, params, input }) =>
  setAim(actor, params.studentId, input),
) satisfies Handler<{ studentId: string }>;
