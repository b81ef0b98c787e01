import { pauseClass, pauseSchema } from "@/lib/server/classes/pause-class";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(pauseSchema, ({ actor, params, input }) =>
  pauseClass(actor, params.classId, input.paused),
) satisfies Handler<{ classId: string }>;
