import { jsonRoute } from "@/lib/server/http/route";
import { startSchema, startTable } from "@/lib/server/play/start-table";

export const POST = jsonRoute(startSchema, ({ actor, input }) => startTable(actor, input));
