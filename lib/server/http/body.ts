import type { ZodType } from "zod";
import { invalid, Refusal } from "./refusal";

export const DEFAULT_BODY_BYTES = 64 * 1024;

/** Stops reading at the limit, whatever length the request claims. */
export async function readBytes(request: Request, maxBytes: number): Promise<Buffer> {
  const tooLarge = (): Refusal =>
    new Refusal(413, "tooLarge", `That is too large: the limit is ${Math.round(maxBytes / 1024)} KB.`);
  const declared = Number(request.headers.get("content-length"));
  if (declared > maxBytes) throw tooLarge();
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    length += part.value.length;
    if (length > maxBytes) throw tooLarge();
    chunks.push(part.value);
    // Node's parser ends a body at its declared length, so waiting for the stream to say so is only a cost.
    if (length === declared) break;
  }
  return Buffer.concat(chunks);
}

export function parsed<T>(schema: ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const message = issue?.message ?? "That could not be read.";
  const field = issue?.path.join(".") ?? "";
  // A message of our own is a whole sentence; zod's needs the field's name.
  throw new Refusal(400, "invalid", message.endsWith(".") || !field ? message : `${field}: ${message}`, {
    field,
  });
}

// PostgreSQL stores neither NUL nor half of a surrogate pair.
function storable(key: string, value: unknown): unknown {
  for (const text of [key, value]) {
    if (typeof text === "string" && (text.includes("\0") || !text.isWellFormed())) throw new SyntaxError();
  }
  return value;
}

export async function readJson<T>(request: Request, schema: ZodType<T>, maxBytes: number): Promise<T> {
  const text = (await readBytes(request, maxBytes)).toString() || "{}";
  let input: unknown;
  try {
    input = text.includes("\\u") ? JSON.parse(text, storable) : JSON.parse(text);
  } catch {
    throw invalid("The request is not readable JSON.");
  }
  return parsed(schema, input);
}
