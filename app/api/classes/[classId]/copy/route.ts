import { copyClass, copyClassSchema } from "@/lib/server/classes/copy-class";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(copyClassSchema, ({ actor, params, input }) =>
  copyClass(actor, params.classId, input),
) satisfies Handler<{ classId: string }>;
