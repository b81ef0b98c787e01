import {
  assignmentChangesSchema,
  deleteAssignment,
  updateAssignment,
} from "@/lib/server/assignments/update-assignment";
import { jsonRoute, signedInRoute, type Handler } from "@/lib/server/requests/route";

export const PUT: Handler<{ assignmentId: string }> = jsonRoute(
  assignmentChangesSchema,
  ({ actor, params, input }) => updateAssignment(actor, params.assignmentId, input),
);

export const DELETE: Handler<{ assignmentId: string }> = signedInRoute(({ actor, params }) =>
  deleteAssignment(actor, params.assignmentId),
);
