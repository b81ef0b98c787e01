import { changePassword, passwordChange } from "@/lib/server/accounts/own-account";
import { jsonRoute } from "@/lib/server/requests/route";

export const POST = jsonRoute(passwordChange, ({ actor, input }) => changePassword(actor, input));
