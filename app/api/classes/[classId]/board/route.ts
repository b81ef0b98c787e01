import { viewBoard } from "@/lib/server/board/view-board";
import { signedInRoute } from "@/lib/server/requests/route";

export const GET = signedInRoute<{ classId: string }>(({ actor, params }) =>
  viewBoard(actor, params.classId),
);
