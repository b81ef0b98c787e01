import { classChangesSchema, updateClass } from "@/lib/server/classes/update-class";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { confirmationSchema } from "@/lib/server/privacy/confirmation";
import { deleteClass } from "@/lib/server/privacy/delete-class";

export const PATCH: Handler<{ classId: string }> = jsonRoute(classChangesSchema, ({ actor, params, input }) =>
  updateClass(actor, params.classId, input),
);

export const DELETE: Handler<{ classId: string }> = jsonRoute(
  confirmationSchema,
  ({ actor, params, input }) => deleteClass(actor, params.classId, input.name),
);
