import { jsonRoute, signedInRoute, type Handler } from "@/lib/server/requests/route";
import { seatClass, seatingSchema } from "@/lib/server/seating/seat-class";
import { viewSeating } from "@/lib/server/seating/view-seating";

export const GET: Handler<{ classId: string }> = signedInRoute(({ actor, params }) =>
  viewSeating(actor, params.classId),
);

export const POST: Handler<{ classId: string }> = jsonRoute(seatingSchema, ({ actor, params, input }) =>
  seatClass(actor, params.classId, input),
);
