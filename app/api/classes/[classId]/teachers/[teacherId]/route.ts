import { removeClassTeacher } from "@/lib/server/classes/class-teachers";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const DELETE = signedInRoute(({ actor, params }) =>
  removeClassTeacher(actor, params.classId, params.teacherId),
) satisfies Handler<{ classId: string; teacherId: string }>;
