import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { moveSchema, moveStudent } from "@/lib/server/students/move-student";

export const POST = jsonRoute(moveSchema, ({ actor, params, input }) =>
  moveStudent(actor, params.studentId, input.classId, input.fromClassId),
) satisfies Handler<{ studentId: string }>;
