import { viewProjector } from "@/lib/server/board/view-projector";
import { signedInRoute } from "@/lib/server/requests/route";

export const GET = signedInRoute<{ classId: string }>(({ actor, params }) =>
  viewProjector(actor, params.classId),
);
