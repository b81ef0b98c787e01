import { enterPaperResults, paperSchema } from "@/lib/server/checkups/paper-results";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(paperSchema, ({ actor, params, input }) =>
  enterPaperResults(actor, params.classId, input),
) satisfies Handler<{ classId: string }>;
