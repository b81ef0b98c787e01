import { Readable } from "node:stream";
import contentDisposition from "content-disposition";
import { signedInRoute, type Handler } from "@/lib/server/requests/route";
import { exportStudent } from "@/lib/server/privacy/export-student";

export const GET = signedInRoute(async ({ actor, params: { studentId } }) => {
  const json = Readable.from(await exportStudent(actor, studentId), { objectMode: false });
  return new Response(Readable.toWeb(json) as ReadableStream, {
    headers: {
      "content-type": "application/json",
      "content-disposition": contentDisposition(`pipsum-student-${studentId.slice(0, 8)}.json`),
      "cache-control": "no-store",
    },
  });
}) satisfies Handler<{ studentId: string }>;
