import { createClass, newClassSchema } from "@/lib/server/classes/create-class";
import { jsonRoute } from "@/lib/server/requests/route";

export const POST = jsonRoute(newClassSchema, ({ actor, input }) => createClass(actor, input));
