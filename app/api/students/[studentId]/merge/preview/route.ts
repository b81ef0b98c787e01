import { jsonRoute, type Handler } from "@/lib/server/requests/route";
import { mergeSchema } from "@/lib/server/students/merge-students";
import { previewMerge } from "@/lib/server/students/preview-merge";

export const POST = jsonRoute(mergeSchema, ({ actor, params, input }) =>
  previewMerge(actor, params.studentId, input.otherId),
) satisfies Handler<{ studentId: string }>;
