import { handleAuth } from "@/lib/server/accounts/handle-auth";
import { openRoute, type Handler } from "@/lib/server/requests/route";

export const GET = openRoute(({ request, params }) =>
  handleAuth(request, params.action.join("/")),
) satisfies Handler<{ action: string[] }>;

export const POST = GET;
