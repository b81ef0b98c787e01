import { jsonRoute } from "@/lib/server/requests/route";
import { startSchema, startTable } from "@/lib/server/play/start-table";

export const POST = jsonRoute(startSchema, ({ actor, input }) => startTable(actor, input));
