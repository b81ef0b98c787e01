import { jsonRoute } from "@/lib/server/requests/route";
import { previewSchema, startPreview } from "@/lib/server/play/start-preview";

export const POST = jsonRoute(previewSchema, ({ actor, input }) => startPreview(actor, input));
