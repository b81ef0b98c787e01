import { signedInRoute, type Handler } from "@/lib/server/requests/route";
import { endAllTables } from "@/lib/server/seating/end-tables";

export const POST = signedInRoute(({ actor, params }) =>
  endAllTables(actor, params.classId),
) satisfies Handler<{ classId: string }>;
