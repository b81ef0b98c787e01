import { deleteDate } from "@/lib/server/calendar/change-dates";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const DELETE = signedInRoute(({ actor, params }) =>
  deleteDate(actor, params.dateId),
) satisfies Handler<{ dateId: string }>;
