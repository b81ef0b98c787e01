import { classChangesSchema, updateClass } from "@/lib/server/classes/update-class";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { confirmationSchema } from "@/lib/server/privacy/confirmation";
import { deleteClass } from "@/lib/server/privacy/delete-class";

export const PATCH = jsonRoute(classChangesSchema, ({ actor, params, input }) =>
  updateClass(actor, params.classId, input),
) satisfies Handler<{ classId: string }>;

export const DELETE = jsonRoute(confirmationSchema, ({ actor, params, input }) =>
  deleteClass(actor, params.classId, input.name),
) satisfies Handler<{ classId: string }>;
