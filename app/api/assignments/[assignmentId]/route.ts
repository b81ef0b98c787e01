import {
  assignmentChangesSchema,
  deleteAssignment,
  updateAssignment,
} from "@/lib/server/assignments/update-assignment";
import { jsonRoute, signedInRoute, type Handler } from "@/lib/server/requests/route";

export const PUT = jsonRoute(assignmentChangesSchema, ({ actor, params, input }) =>
  updateAssignment(actor, params.assignmentId, input),
) satisfies Handler<{ assignmentId: string }>;

export const DELETE = signedInRoute(({ actor, params }) =>
  deleteAssignment(actor, params.assignmentId),
) satisfies Handler<{ assignmentId: string }>;
