import { z } from "zod";
import { MAX_SEATS } from "@/lib/engine/state";
import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { handSeatToBot } from "@/lib/server/play/manage-table";

const schema = z.object({
  seat: z
    .int()
    .min(0)
    .max(MAX_SEATS - 1),
});

export const POST = jsonRoute(schema, ({ actor, params, input }) =>
  handSeatToBot(actor, params.tableId, input.seat),
) satisfies Handler<{ tableId: string }>;
