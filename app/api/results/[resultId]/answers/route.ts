import { answerCheckup, answersSchema } from "@/lib/server/checkups/take-checkup";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(answersSchema, ({ actor, params, input }) =>
  answerCheckup(actor, params.resultId, input.answers),
) satisfies Handler<{ resultId: string }>;
