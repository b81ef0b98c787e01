import { fullDiskBehind } from "../disk/warnings";
import { logError } from "../log";
import { isRefusal } from "./refusal";

export interface JsonReply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

// Giving content-length avoids chunked encoding, which saves a system call on each reply.
export function jsonReply(value: unknown, status = 200): JsonReply {
  const body = JSON.stringify(value);
  const headers = {
    "content-type": "application/json",
    "content-length": String(Buffer.byteLength(body)),
    "cache-control": "no-store",
  };
  return { status, headers, body };
}

export function failureReply(error: unknown): JsonReply {
  if (isRefusal(error))
    return jsonReply({ error: error.message, code: error.code, ...error.details }, error.status);
  const full = fullDiskBehind(error);
  // A 5xx, so that a child's page keeps the answer and sends it again.
  if (full) return jsonReply({ error: `${full.title} ${full.advice}`, code: "diskFull" }, 507);
  logError("request failed", error);
  return jsonReply(
    { error: "Something went wrong on the server. Please try again.", code: "serverError" },
    500,
  );
}
