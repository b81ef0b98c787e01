import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { moveSchema, moveStudent } from "@/lib/server/students/move-student";

export const POST: Handler<{ studentId: string }> = jsonRoute(moveSchema, ({ actor, params, input }) =>
  moveStudent(actor, params.studentId, input.classId),
);
