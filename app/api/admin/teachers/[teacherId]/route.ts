import { z } from "zod";
import { removeTeacher, setAdmin } from "@/lib/server/accounts/manage-teachers";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

type Params = { teacherId: string };

export const PATCH = jsonRoute(z.object({ isAdmin: z.boolean() }), ({ actor, params, input }) =>
  setAdmin(actor, params.teacherId, input.isAdmin),
) satisfies Handler<Params>;

export const DELETE = jsonRoute(z.object({ successorId: z.guid().optional() }), ({ actor, params, input }) =>
  removeTeacher(actor, params.teacherId, input.successorId),
) satisfies Handler<Params>;
