import { linkInput, viewLink } from "@/lib/server/accounts/redeem-link";
import { readJson } from "@/lib/server/http/body";
import { openRoute } from "@/lib/server/http/route";

// A post, because a token in the address would reach a proxy's log.
export const POST = openRoute(async ({ request }) =>
  viewLink((await readJson(request, linkInput, 4096)).token),
);
