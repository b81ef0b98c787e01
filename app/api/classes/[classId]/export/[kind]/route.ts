import { exportClass } from "@/lib/server/exports/export-class";
import { exportSchema } from "@/lib/server/exports/export-job";
import { parsed } from "@/lib/server/platform/http/body";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";

export const GET = signedInRoute(({ actor, request, params }) => {
  const choices = parsed(exportSchema, Object.fromEntries(new URL(request.url).searchParams));
  return exportClass(actor, params.classId, params.kind, choices);
}) satisfies Handler<{ classId: string; kind: string }>;
