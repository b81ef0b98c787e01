import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { bringBackStudent, removalSchema, removeStudent } from "@/lib/server/students/remove-student";

export const POST = jsonRoute(removalSchema, ({ actor, params, input }) =>
  (input.removed ? removeStudent : bringBackStudent)(actor, params.studentId, input.classId),
) satisfies Handler<{ studentId: string }>;
