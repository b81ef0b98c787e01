import { removeClassTeacher } from "@/lib/server/classes/class-teachers";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const DELETE: Handler<{ classId: string; teacherId: string }> = signedInRoute(({ actor, params }) =>
  removeClassTeacher(actor, params.classId, params.teacherId),
);
