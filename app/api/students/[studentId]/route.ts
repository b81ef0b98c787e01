import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { confirmationSchema } from "@/lib/server/privacy/confirmation";
import { deleteStudent } from "@/lib/server/privacy/delete-student";
import { studentChangesSchema, updateStudent } from "@/lib/server/students/update-student";

export const PATCH = jsonRoute(studentChangesSchema, ({ actor, params, input }) =>
  updateStudent(actor, params.studentId, input),
) satisfies Handler<{ studentId: string }>;

export const DELETE = jsonRoute(confirmationSchema, ({ actor, params, input }) =>
  deleteStudent(actor, params.studentId, input.name),
) satisfies Handler<{ studentId: string }>;
