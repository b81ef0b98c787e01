import { assignmentSchema } from "@/lib/server/assignments/assignment-input";
import { createAssignment } from "@/lib/server/assignments/create-assignment";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(assignmentSchema, ({ actor, params, input }) =>
  createAssignment(actor, params.classId, input),
) satisfies Handler<{ classId: string }>;
