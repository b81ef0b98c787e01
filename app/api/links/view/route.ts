import { linkInput, viewLink } from "@/lib/server/accounts/redeem-link";
import { openJsonRoute } from "@/lib/server/requests/route";

// A post, because a token in the address would reach a proxy's log.
export const POST = openJsonRoute(linkInput, 4096, ({ input }) => viewLink(input.token));
