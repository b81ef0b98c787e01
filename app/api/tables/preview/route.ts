import { jsonRoute } from "@/lib/server/http/route";
import { previewSchema, startPreview } from "@/lib/server/play/start-preview";

export const POST = jsonRoute(previewSchema, ({ actor, input }) => startPreview(actor, input));
