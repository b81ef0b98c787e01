/** A request that is turned down, with a sentence for the person who made it. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    /** A stable name, for pages that say it in a child's language. */
    readonly code: string,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
    this.name = "Refusal";
  }
}

// `instanceof Refusal` would fail, because Next loads a separate copy of this class in each bundle.
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}

export const invalid = (message: string): Refusal => new Refusal(400, "invalid", message);
export const signedOut = (): Refusal => new Refusal(401, "signedOut", "Please sign in again.");
export const forbidden = (message: string): Refusal => new Refusal(403, "forbidden", message);
/** Also for what belongs to someone else, so that a refusal does not tell what exists. */
export const missing = (noun: string): Refusal => new Refusal(404, "notFound", `That ${noun} was not found.`);
export const conflict = (message: string): Refusal => new Refusal(409, "conflict", message);
