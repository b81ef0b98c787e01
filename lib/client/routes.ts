import type { EventStream } from "@/lib/server/requests/event-stream";
import type { Typed } from "@/lib/server/requests/route";
import type { RouteFiles } from "./route-files";

interface Handlers extends RouteFiles {
  // These are next-auth's, so there is no handler of ours to read their types from.
  "/api/auth/csrf": { GET: Typed<object, { csrfToken: string }> };
  "/api/auth/[action]": { POST: Typed<Record<string, unknown>, { url: string }> };
}

export type Path = keyof Handlers;

/** A method and a path, such as "POST /api/classes/[classId]/pause". */
export type Route = { [P in Path]: `${keyof Handlers[P] & string} ${P}` }[Path];

type TypesOf<R> = R extends `${infer Method} ${infer P extends Path}`
  ? Handlers[P][Method & keyof Handlers[P]] extends Typed<infer Body, infer Reply>
    ? { body: Body; reply: Reply }
    : never
  : never;

/** A value after its trip through JSON. */
type AsJson<T> = T extends Date ? string : T extends object ? { [Field in keyof T]: AsJson<T[Field]> } : T;

export type BodyOf<R extends Route> = TypesOf<R>["body"];
/** A handler that returns nothing replies `{}`. */
export type ReplyOf<R extends Route> = TypesOf<R>["reply"] extends void
  ? object
  : AsJson<TypesOf<R>["reply"]>;

/** The paths that have an event stream beside them, and the value that both give. */
export type LivePath = { [P in Path]: `${P}/stream` extends Path ? P : never }[Path];
export type LiveValue<P extends LivePath> = AsJson<
  | TypesOf<`GET ${P}`>["reply"]
  | (TypesOf<`GET ${P}/stream`>["reply"] extends EventStream<infer Value> ? Value : never)
>;

/** A string for each `[name]` in a path. */
export type IdsIn<P> = P extends `${string}[${infer Name}]${infer Rest}`
  ? Record<Name, string> & IdsIn<Rest>
  : object;

/**
 * Forbids every field of `Sent` that `Known` lacks. TypeScript allows extra fields in a variable or a spread,
 * so without this an optional field could be renamed on the server and silently dropped.
 */
type OnlyKnown<Sent, Known> = Known extends object
  ? { [Field in keyof Sent]: Field extends keyof Known ? OnlyKnown<Sent[Field], Known[Field]> : never }
  : Sent & Known;

/** The ids in a route's path, and its body, which can be left out if it has no required field. */
export type RequestTo<R extends Route, Sent> = IdsIn<R> & { body?: Sent } & NoInfer<
    { body?: OnlyKnown<Sent, BodyOf<R>> } & (Record<never, never> extends BodyOf<R>
      ? unknown
      : { body: unknown })
  >;

/** Fills in a path's ids. */
export function addressOf<P extends Path>(path: P, ids: IdsIn<P>): string {
  return path.replace(/\[(\w+)\]/g, (_, name: string) => String((ids as Record<string, unknown>)[name]));
}
