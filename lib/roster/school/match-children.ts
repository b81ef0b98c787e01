// Which of Pipsum's records each listed child is. Where that is not certain, it asks.
import { namesAreClose, sameName, shareAName } from "../likeness";
import { idKey, nameKey, nameOf, sameId } from "../same-child";
import { groupedBy, type Known, type KnownChild } from "./known";
import { NAME_AS_ID, type ListedChild } from "./types";

export interface ChildQuestion {
  /** The listed child's id, under which the answer is given. */
  id: string;
  name: string;
  where: string;
  candidates: { id: string; name: string; className: string }[];
}

export interface Answers {
  /** By listed child: a record's id, or "new". */
  answers?: Record<string, string>;
  /** For every question without an answer. "same" settles only those with one candidate. */
  unsure?: "same" | "new";
}

export interface ChildMatches {
  same: Map<string, KnownChild>;
  questions: ChildQuestion[];
}

const hasOwnId = (id: string | null): boolean => id !== null && !id.startsWith(NAME_AS_ID);
const resembles = (a: ListedChild, b: KnownChild): boolean => shareAName(a, b) || namesAreClose(a, b);

/** `classmatesOf` gives the records in the classes that a listed child is going into. */
export function matchChildren(
  listed: ListedChild[],
  allListedIds: Set<string>,
  known: Known,
  classmatesOf: (child: ListedChild) => KnownChild[],
  { answers = {}, unsure }: Answers,
): ChildMatches {
  const records = [...known.students.values()];
  const bySource = groupedBy(records, ({ sourceId }) => [sourceId]);
  const free = records.filter(({ sourceId }) => !allListedIds.has(sourceId ?? ""));
  const byId = groupedBy(free, ({ externalId }) => [externalId && idKey(externalId)]);
  const byName = groupedBy(free, (record) => [nameKey(record)]);
  const namesakes = groupedBy(listed, (child) => [nameKey(child)]);
  const classNames = new Map(known.classes.map(({ id, name }) => [id, name]));

  const same = new Map<string, KnownChild>();
  const taken = new Set<KnownChild>();
  const isFree = (record: KnownChild): boolean => !taken.has(record);
  const withItsId = (child: ListedChild): KnownChild[] => [
    ...bySource(child.id),
    ...[child.id, child.externalId ?? ""].flatMap((id) => byId(idKey(id))),
  ];
  /** Two ids from the school's own system are two children, whatever their names. */
  const couldBe = (child: ListedChild, record: KnownChild): boolean =>
    !allListedIds.has(record.sourceId ?? "") && !(hasOwnId(child.id) && hasOwnId(record.sourceId));

  /** Matches each child for whom `find` gives exactly one record. */
  function settle(find: (child: ListedChild) => KnownChild[]): void {
    for (const child of listed.filter(({ id }) => !same.has(id))) {
      const [record, rival] = new Set(find(child).filter(isFree));
      if (!record || rival) continue;
      same.set(child.id, record);
      taken.add(record);
    }
  }
  // An ID with a quite different name may have been mistyped, or be another school's.
  settle((child) => bySource(child.id).filter((record) => resembles(child, record)));
  settle((child) => withItsId(child).filter((record) => resembles(child, record)));
  settle((child) =>
    namesakes(nameKey(child)).length > 1
      ? []
      : classmatesOf(child).filter(
          (record) =>
            couldBe(child, record) &&
            sameName(child, record) &&
            (!record.externalId || !child.externalId || sameId(record.externalId, child.externalId)),
        ),
  );

  const candidatesOf = (child: ListedChild): KnownChild[] => {
    const alike = [
      ...byName(nameKey(child)),
      ...classmatesOf(child).filter((record) => namesAreClose(child, record)),
    ];
    return [...new Set([...withItsId(child), ...alike.filter((record) => couldBe(child, record))])].filter(
      isFree,
    );
  };
  const answerFor = ({ id }: ListedChild): string | undefined =>
    Object.hasOwn(answers, id) ? answers[id] : undefined;
  settle((child) => candidatesOf(child).filter(({ id }) => id === answerFor(child)));
  const open = listed.filter((child) => !same.has(child.id) && (answerFor(child) ?? unsure) !== "new");
  if (unsure === "same") {
    const claims = groupedBy(open, (child) => candidatesOf(child).map(({ id }) => id));
    const isOpen = new Set(open);
    settle((child) =>
      isOpen.has(child) && candidatesOf(child).every(({ id }) => claims(id).length === 1)
        ? candidatesOf(child)
        : [],
    );
  }

  const questions = open
    .filter(({ id }) => !same.has(id))
    .map((child) => ({
      ...{ id: child.id, name: nameOf(child), where: child.where },
      candidates: candidatesOf(child).map((record) => ({
        id: record.id,
        name: nameOf(record) + (record.externalId ? ` (${record.externalId})` : ""),
        className: classNames.get(record.classId) ?? "",
      })),
    }));
  return { same, questions: questions.filter(({ candidates }) => candidates.length > 0) };
}
