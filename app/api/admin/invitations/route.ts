import { z } from "zod";
import { emailSchema } from "@/lib/server/accounts/fields";
import { inviteTeacher } from "@/lib/server/accounts/manage-teachers";
import { jsonRoute } from "@/lib/server/requests/route";

export const POST = jsonRoute(z.object({ email: emailSchema }), ({ actor, input }) =>
  inviteTeacher(actor, input.email),
);
