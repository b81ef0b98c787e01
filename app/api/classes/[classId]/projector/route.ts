import { viewProjector } from "@/lib/server/board/view-projector";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const GET = signedInRoute(({ actor, params }) =>
  viewProjector(actor, params.classId),
) satisfies Handler<{ classId: string }>;
