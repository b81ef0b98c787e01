import { changePassword, passwordChange } from "@/lib/server/accounts/own-account";
import { jsonRoute } from "@/lib/server/http/route";

export const POST = jsonRoute(passwordChange, ({ actor, input }) => changePassword(actor, input));
