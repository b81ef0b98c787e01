import { viewHome } from "@/lib/server/home/view-home";
import { signedInRoute } from "@/lib/server/requests/route";

export const GET = signedInRoute(({ actor }) => viewHome(actor));
