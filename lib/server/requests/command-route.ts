import { sessionIdFrom } from "../accounts/session-token";
import { signedOut } from "../platform/http/refusal";
import { commandSchema, MAX_COMMAND_BYTES } from "../play/command-schema";
import { asMove } from "../play/moves-first";
import { sendCommand } from "../play/send-command";
import { nodePostRoute } from "./node-route";

// Only the cookie is read here. `sendCommand` checks the session in the same query that reads the table.
export const commandRoute = nodePostRoute(
  commandSchema,
  MAX_COMMAND_BYTES,
  async ({ request, params, readInput }) => {
    const sessionId = await sessionIdFrom(request.headers);
    if (!sessionId) throw signedOut();
    const command = await readInput();
    return asMove(() => sendCommand(sessionId, String(params.tableId), command));
  },
);
