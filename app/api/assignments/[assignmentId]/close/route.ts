import { closeAssignment, closingSchema } from "@/lib/server/assignments/update-assignment";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(closingSchema, ({ actor, params, input }) =>
  closeAssignment(actor, params.assignmentId, input.closed),
) satisfies Handler<{ assignmentId: string }>;
