import { redeemInput, redeemLink } from "@/lib/server/accounts/redeem-link";
import { openJsonRoute } from "@/lib/server/requests/route";

export const POST = openJsonRoute(redeemInput, 4096, ({ input }) => redeemLink(input));
