import { addNote, noteSchema } from "@/lib/server/checkups/notes";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";

export const POST = jsonRoute(noteSchema, ({ actor, params, input }) =>
  addNote(actor, params.studentId, input),
) satisfies Handler<{ studentId: string }>;
