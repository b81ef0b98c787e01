import contentDisposition from "content-disposition";
import { downloadBackup } from "@/lib/server/backup/download-backup";
import { signedInRoute } from "@/lib/server/requests/route";

export const GET = signedInRoute(async ({ actor }) => {
  const { name, bytes } = await downloadBackup(actor);
  return new Response(bytes, {
    headers: {
      "content-type": "application/octet-stream",
      "content-disposition": contentDisposition(name),
      "cache-control": "no-store",
    },
  });
});
