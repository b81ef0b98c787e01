import { asTeacher } from "@/lib/server/accounts/actor";
import { warningsFor } from "@/lib/server/platform/disk/warnings";
import { signedInRoute } from "@/lib/server/requests/route";

export const GET = signedInRoute(async ({ actor }) => ({ warnings: warningsFor(asTeacher(actor)) }));
