import { viewBoard } from "@/lib/server/board/view-board";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const GET = signedInRoute(({ actor, params }) => viewBoard(actor, params.classId)) satisfies Handler<{
  classId: string;
}>;
