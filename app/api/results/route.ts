import { startCheckup } from "@/lib/server/checkups/take-checkup";
import { signedInRoute } from "@/lib/server/requests/route";

export const POST = signedInRoute(({ actor }) => startCheckup(actor));
