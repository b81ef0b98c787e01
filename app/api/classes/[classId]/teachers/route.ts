import { classTeacherSchema, setClassTeacher } from "@/lib/server/classes/class-teachers";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(classTeacherSchema, ({ actor, params, input }) =>
  setClassTeacher(actor, params.classId, input),
) satisfies Handler<{ classId: string }>;
