import { copyClass, copyClassSchema } from "@/lib/server/classes/copy-class";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST: Handler<{ classId: string }> = jsonRoute(copyClassSchema, ({ actor, params, input }) =>
  copyClass(actor, params.classId, input),
);
