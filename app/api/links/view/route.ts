import { linkInput, viewLink } from "@/lib/server/accounts/redeem-link";
import { readJson } from "@/lib/server/platform/http/body";
import { openRoute } from "@/lib/server/requests/route";

// A post, because a token in the address would reach a proxy's log.
export const POST = openRoute(async ({ request }) =>
  viewLink((await readJson(request, linkInput, 4096)).token),
);
