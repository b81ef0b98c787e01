import { z } from "zod";
import { teacherNameSchema } from "@/lib/server/accounts/fields";
import { renameAccount } from "@/lib/server/accounts/own-account";
import { jsonRoute } from "@/lib/server/requests/route";

export const PATCH = jsonRoute(z.object({ name: teacherNameSchema }), ({ actor, input }) =>
  renameAccount(actor, input.name),
);
