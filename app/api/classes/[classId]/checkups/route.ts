import { giveCheckup, giveSchema } from "@/lib/server/checkups/give-checkup";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(giveSchema, ({ actor, params, input }) =>
  giveCheckup(actor, params.classId, input),
) satisfies Handler<{ classId: string }>;
