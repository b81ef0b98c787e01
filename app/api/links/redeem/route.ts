import { redeemInput, redeemLink } from "@/lib/server/accounts/redeem-link";
import { readJson } from "@/lib/server/http/body";
import { openRoute } from "@/lib/server/http/route";

export const POST = openRoute(async ({ request }) => redeemLink(await readJson(request, redeemInput, 4096)));
