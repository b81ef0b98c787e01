import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { enrollStudents, newStudentsSchema } from "@/lib/server/students/add-students";
import { studentSettingsSchema, updateAllStudents } from "@/lib/server/students/update-student";

export const POST = jsonRoute(newStudentsSchema, async ({ actor, params, input }) => ({
  students: await enrollStudents(actor, params.classId, input.students),
})) satisfies Handler<{ classId: string }>;

export const PATCH = jsonRoute(studentSettingsSchema, ({ actor, params, input }) =>
  updateAllStudents(actor, params.classId, input),
) satisfies Handler<{ classId: string }>;
