import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { mergeSchema, mergeStudents } from "@/lib/server/students/merge-students";

export const POST = jsonRoute(mergeSchema, ({ actor, params, input }) =>
  mergeStudents(actor, params.studentId, input.otherId, input.bothClasses),
) satisfies Handler<{ studentId: string }>;
