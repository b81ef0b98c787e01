import { addDate, dateSchema } from "@/lib/server/calendar/change-dates";
import { jsonRoute } from "@/lib/server/requests/route";

export const POST = jsonRoute(dateSchema, ({ actor, input }) => addDate(actor, null, input));
