import { z } from "zod";
import { voidCard } from "@/lib/server/accounts/cards";
import { jsonRoute } from "@/lib/server/requests/route";

export const POST = jsonRoute<{ keepPictures: boolean }, { studentId: string }>(
  z.object({ keepPictures: z.boolean().default(false) }),
  ({ actor, params, input }) => voidCard(actor, params.studentId, input.keepPictures),
);
