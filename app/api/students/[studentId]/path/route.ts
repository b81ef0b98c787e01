import { changePlace, placeChangesSchema } from "@/lib/server/path/teacher/change-place";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const PATCH = jsonRoute(placeChangesSchema, ({ actor, params, input }) =>
  changePlace(actor, params.studentId, input),
) satisfies Handler<{ studentId: string }>;
