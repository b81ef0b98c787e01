import { aimSchema, changeAim, deleteAim } from "@/lib/server/checkups/change-aims";
import { jsonRoute, signedInRoute, type Handler } from "@/lib/server/requests/route";

export const PUT = jsonRoute(aimSchema, ({ actor, params, input }) =>
  changeAim(actor, params.aimId, input),
) satisfies Handler<{ aimId: string }>;

export const DELETE = signedInRoute(({ actor, params }) => deleteAim(actor, params.aimId)) satisfies Handler<{
  aimId: string;
}>;
