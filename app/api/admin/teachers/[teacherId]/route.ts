import { z } from "zod";
import { removeTeacher, setAdmin } from "@/lib/server/accounts/manage-teachers";
import { jsonRoute } from "@/lib/server/requests/route";

type Params = { teacherId: string };

export const PATCH = jsonRoute<{ isAdmin: boolean }, Params>(
  z.object({ isAdmin: z.boolean() }),
  ({ actor, params, input }) => setAdmin(actor, params.teacherId, input.isAdmin),
);

export const DELETE = jsonRoute<{ successorId?: string }, Params>(
  z.object({ successorId: z.guid().optional() }),
  ({ actor, params, input }) => removeTeacher(actor, params.teacherId, input.successorId),
);
