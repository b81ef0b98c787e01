import { sessionIdFrom } from "@/lib/server/accounts/session-token";
import { readJson } from "@/lib/server/http/body";
import { signedOut } from "@/lib/server/http/refusal";
import { openRoute } from "@/lib/server/http/route";
import { commandSchema, MAX_COMMAND_BYTES } from "@/lib/server/play/command-schema";
import { asMove } from "@/lib/server/play/moves-first";
import { sendCommand } from "@/lib/server/play/send-command";

// Not `jsonRoute`, which would spend a query on the sign-in that the move's own read checks anyway.
export const POST = openRoute<{ tableId: string }>(async ({ request, params }) => {
  const sessionId = await sessionIdFrom(request.headers);
  if (!sessionId) throw signedOut();
  const command = await readJson(request, commandSchema, MAX_COMMAND_BYTES);
  return asMove(() => sendCommand(sessionId, params.tableId, command));
});
