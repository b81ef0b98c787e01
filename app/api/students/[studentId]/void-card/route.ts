import { z } from "zod";
import { voidCard } from "@/lib/server/accounts/cards";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(
  z.object({ keepPictures: z.boolean().default(false) }),
  ({ actor, params, input }) => voidCard(actor, params.studentId, input.keepPictures),
) satisfies Handler<{ studentId: string }>;
