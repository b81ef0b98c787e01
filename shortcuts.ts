// What every child asks for in the first minute of a lesson. A production server runs these routes without Next, so
// they cannot use `next/headers`. Next still draws the pages.
import { GET as auth } from "@/app/api/auth/[...action]/route";
import { POST as classCode } from "@/app/api/class-code/route";
import { GET as homeStream } from "@/app/api/home/stream/route";
import { GET as table } from "@/app/api/tables/[tableId]/route";
import { GET as tableStream } from "@/app/api/tables/[tableId]/stream/route";
import { POST as startTable } from "@/app/api/tables/route";
import { inTurn } from "@/lib/server/requests/in-turn";
import { withCopies } from "@/lib/server/requests/page-copies";
import { fromApp, type Shortcuts } from "@/lib/server/requests/shortcut";
import { signedOutDevice } from "@/lib/server/requests/sign-in-page";
import commands from "@/pages/api/tables/[tableId]/commands";

export const SHORTCUTS: Shortcuts = {
  "POST /api/tables/:tableId/commands": commands,
  "POST /api/class-code": fromApp(classCode),
  "GET /api/auth/csrf": fromApp(auth, { action: ["csrf"] }),
  "POST /api/auth/callback/pictures": fromApp(auth, { action: ["callback", "pictures"] }),
  "POST /api/auth/callback/card": fromApp(auth, { action: ["callback", "card"] }),
  "GET /api/home/stream": fromApp(homeStream),
  "POST /api/tables": fromApp(startTable),
  "GET /api/tables/:tableId": fromApp(table),
  "GET /api/tables/:tableId/stream": fromApp(tableStream),
  "GET /?": withCopies(signedOutDevice),
  "GET /card": withCopies(signedOutDevice),
  "GET /home?": inTurn,
  "GET /play/:tableId?": inTurn,
};
