import { addDate, dateSchema } from "@/lib/server/calendar/change-dates";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(dateSchema, ({ actor, params, input }) =>
  addDate(actor, params.classId, input),
) satisfies Handler<{ classId: string }>;
