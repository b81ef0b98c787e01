import { jsonRoute, signedInRoute, type Handler } from "@/lib/server/requests/route";
import { seatClass, seatingSchema } from "@/lib/server/seating/seat-class";
import { viewSeating } from "@/lib/server/seating/view-seating";

export const GET = signedInRoute(({ actor, params }) =>
  viewSeating(actor, params.classId),
) satisfies Handler<{ classId: string }>;

export const POST = jsonRoute(seatingSchema, ({ actor, params, input }) =>
  seatClass(actor, params.classId, input),
) satisfies Handler<{ classId: string }>;
