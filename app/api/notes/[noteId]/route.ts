import { deleteNote } from "@/lib/server/checkups/notes";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const DELETE = signedInRoute(({ actor, params }) =>
  deleteNote(actor, params.noteId),
) satisfies Handler<{ noteId: string }>;
