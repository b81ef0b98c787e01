import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { enrollAlso, enrollSchema } from "@/lib/server/students/move-student";

export const POST = jsonRoute(enrollSchema, ({ actor, params, input }) =>
  enrollAlso(actor, params.studentId, input),
) satisfies Handler<{ studentId: string }>;
