import { z } from "zod";
import { removeTeacher, setAdmin, setSeesSchool } from "@/lib/server/accounts/manage-teachers";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

type Params = { teacherId: string };

const rolesSchema = z
  .object({ isAdmin: z.boolean(), seesSchool: z.boolean() })
  .partial()
  .refine((roles) => Object.keys(roles).length > 0, "Give isAdmin or seesSchool.");

export const PATCH = jsonRoute(rolesSchema, async ({ actor, params, input }) => {
  if (input.isAdmin !== undefined) await setAdmin(actor, params.teacherId, input.isAdmin);
  if (input.seesSchool !== undefined) await setSeesSchool(actor, params.teacherId, input.seesSchool);
}) satisfies Handler<Params>;

export const DELETE = jsonRoute(z.object({ successorId: z.guid().optional() }), ({ actor, params, input }) =>
  removeTeacher(actor, params.teacherId, input.successorId),
) satisfies Handler<Params>;
