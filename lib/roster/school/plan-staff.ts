// Which accounts the listed teachers have, and who has a place in each class.
import { fold } from "../cells";
import { groupedBy, type Known, type KnownPlace, type KnownTeacher } from "./known";
import type { ListedClass, ListedTeacher, SchoolList } from "./types";

export interface Accounts {
  /** By listed teacher. One who cannot be given an account is left out. */
  ids: Map<string, string>;
  newcomers: Pick<KnownTeacher, "id" | "email" | "name">[];
  unreachable: ListedTeacher[];
}

/** A teacher listed with no email address is matched by name, if that is one account's. One who was removed stays removed. */
export function accountsFor(
  classes: ListedClass[],
  { teachers }: SchoolList,
  known: Known,
  newId: () => string,
): Accounts {
  const byEmail = new Map<string, Pick<KnownTeacher, "id"> & { removed?: boolean }>(
    known.teachers.map((each) => [each.email, each]),
  );
  const byName = groupedBy(
    known.teachers.filter(({ removed }) => !removed),
    ({ name }) => [fold(name)],
  );
  const accounts: Accounts = { ids: new Map(), newcomers: [], unreachable: [] };
  for (const id of new Set(classes.flatMap((group) => [...group.teachers.keys()]))) {
    const { name, email } = teachers.get(id)!;
    if (email && !byEmail.has(email)) {
      const newcomer = { id: newId(), email, name };
      accounts.newcomers.push(newcomer);
      byEmail.set(email, newcomer);
    }
    const named = byName(fold(name));
    const account = email ? byEmail.get(email) : named.length === 1 ? named[0] : undefined;
    if (account && !account.removed) accounts.ids.set(id, account.id);
    else accounts.unreachable.push({ name, email });
  }
  return accounts;
}

/**
 * The places that an import gives in a class. It leaves alone those that teachers gave. A class with nobody else to own it goes
 * to an administrator.
 */
export function placesFor(
  listed: ListedClass,
  present: KnownPlace[],
  { ids }: Accounts,
  admins: string[],
): KnownPlace[] {
  const byHand = present.filter(({ imported }) => !imported);
  const roles = new Map(
    [...listed.teachers].flatMap(([id, role]) => (ids.has(id) ? [[ids.get(id)!, role] as const] : [])),
  );
  const places = [...roles]
    .filter(([teacherId]) => !byHand.some((place) => place.teacherId === teacherId))
    .map(([teacherId, role]) => ({ teacherId, role, imported: true }));
  if ([...byHand, ...places].some(({ role }) => role === "owner")) return places;
  const wasOwner = (teacherId: string): boolean =>
    present.some((place) => place.teacherId === teacherId && place.role === "owner");
  const able = places.filter(({ role }) => role === "teacher").map(({ teacherId }) => teacherId);
  const choices =
    able.length > 0 ? able : admins.filter((id) => !byHand.some(({ teacherId }) => teacherId === id));
  const owner = choices.find(wasOwner) ?? choices[0];
  return owner
    ? [
        ...places.filter(({ teacherId }) => teacherId !== owner),
        { teacherId: owner, role: "owner", imported: true },
      ]
    : places;
}
