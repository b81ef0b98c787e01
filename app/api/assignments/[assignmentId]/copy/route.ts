import { copyAssignment, copyAssignmentSchema } from "@/lib/server/assignments/copy-assignment";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(copyAssignmentSchema, ({ actor, params, input }) =>
  copyAssignment(actor, params.assignmentId, input.classId),
) satisfies Handler<{ assignmentId: string }>;
