import { sessionIdFrom } from "@/lib/server/accounts/session-token";
import { signedOut } from "@/lib/server/platform/http/refusal";
import { commandSchema, MAX_COMMAND_BYTES } from "@/lib/server/play/command-schema";
import { asMove } from "@/lib/pacing/give-way";
import { sendCommand } from "@/lib/server/play/send-command";
import { nodePostRoute } from "@/lib/server/requests/node-route";

export const config = { api: { bodyParser: false } };

// Only the cookie is read here. `sendCommand` checks the session in the same query that reads the table.
export default nodePostRoute(commandSchema, MAX_COMMAND_BYTES, async ({ request, params, readInput }) => {
  const sessionId = await sessionIdFrom(request.headers);
  if (!sessionId) throw signedOut();
  const command = await readInput();
  return asMove(() => sendCommand(sessionId, String(params.tableId), command));
});
