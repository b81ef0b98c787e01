import { fold } from "./cells";
import type { Person } from "./types";

type Name = Pick<Person, "givenName" | "familyName">;

export const nameOf = ({ givenName, familyName }: Name): string => `${givenName} ${familyName}`.trim();

/** Equal for "José De la Cruz" and "JOSE DE LA CRUZ", wherever the name was split. */
export const nameKey = (name: Name): string => fold(nameOf(name));

/** Equal for 00123 and 123, since a spreadsheet drops the zeros. */
export const idKey = (id: string): string => id.toLowerCase().replace(/^0+(?=\d+$)/, "");

export const sameId = (a: string | null, b: string | null): boolean =>
  a !== null && b !== null && idKey(a) === idKey(b);

export const hasId = (person: Person): boolean => Boolean(person.externalId ?? person.canvasId);

type Ids = Pick<Person, "externalId" | "canvasId">;

export const shareAnId = (a: Ids, b: Ids): boolean =>
  sameId(a.externalId, b.externalId) || sameId(a.canvasId, b.canvasId);

/** Both have an ID of one kind, and they share none. */
export const idsDiffer = (a: Ids, b: Ids): boolean =>
  Boolean((a.externalId && b.externalId) || (a.canvasId && b.canvasId)) && !shareAnId(a, b);
