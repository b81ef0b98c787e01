import { commandRoute } from "@/lib/server/requests/command-route";

export const config = { api: { bodyParser: false } };

// A production server takes most commands before Next sees them (`lib/server/requests/shortcut.ts`).
export default commandRoute;
