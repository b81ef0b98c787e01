import { asTeacher } from "@/lib/server/accounts/actor";
import { warningsFor } from "@/lib/server/disk/warnings";
import { signedInRoute } from "@/lib/server/http/route";

export const GET = signedInRoute(async ({ actor }) => ({ warnings: warningsFor(asTeacher(actor)) }));
