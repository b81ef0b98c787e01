import { archiveClass, archiveSchema } from "@/lib/server/classes/archive-class";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(archiveSchema, ({ actor, params, input }) =>
  archiveClass(actor, params.classId, input.archived),
) satisfies Handler<{ classId: string }>;
