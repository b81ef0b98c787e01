import { redeemInput, redeemLink } from "@/lib/server/accounts/redeem-link";
import { readJson } from "@/lib/server/platform/http/body";
import { openRoute } from "@/lib/server/requests/route";

export const POST = openRoute(async ({ request }) => redeemLink(await readJson(request, redeemInput, 4096)));
