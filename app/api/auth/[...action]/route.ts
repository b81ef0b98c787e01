import { handleAuth } from "@/lib/server/accounts/handle-auth";
import { openRoute } from "@/lib/server/requests/route";

export const GET = openRoute<{ action: string[] }>(({ request, params }) =>
  handleAuth(request, params.action.join("/")),
);

export const POST = GET;
