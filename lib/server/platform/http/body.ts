import type { ZodType } from "zod";
import { invalid, Refusal } from "./refusal";

export const DEFAULT_BODY_BYTES = 64 * 1024;

export type HeaderReader = Pick<Headers, "get">;

/** As much of a `Request` as it takes to read its body. */
export interface Incoming {
  headers: HeaderReader;
  body: { values(options: { preventCancel: true }): AsyncIterable<Uint8Array> } | null;
}

/** Stops reading at the limit, whatever length the request claims. */
export async function readBytes(request: Incoming, maxBytes: number): Promise<Buffer> {
  const tooLarge = (): Refusal =>
    new Refusal(413, "tooLarge", `That is too large: the limit is ${Math.round(maxBytes / 1024)} KB.`);
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    length += chunk.length;
    if (length > maxBytes) throw tooLarge();
    chunks.push(chunk);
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

export async function readJson<T>(request: Incoming, schema: ZodType<T>, maxBytes: number): Promise<T> {
  const text = (await readBytes(request, maxBytes)).toString() || "{}";
  let input: unknown;
  try {
    input = text.includes("\\u") ? JSON.parse(text, storable) : JSON.parse(text);
  } catch {
    throw invalid("The request is not readable JSON.");
  }
  return parsed(schema, input);
}
