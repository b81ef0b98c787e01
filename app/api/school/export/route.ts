import { signedInRoute } from "@/lib/server/requests/route";
import { exportSchool } from "@/lib/server/school/export-school";

export const GET = signedInRoute(({ actor }) => exportSchool(actor));
