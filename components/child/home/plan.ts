import type { ChildSeating } from "@/lib/engine/wire";
import type { GameFace } from "@/lib/games/game-face";
import type { HomeAssignment, HomeTable, HomeView } from "@/lib/server/home/view-home";

/** Something on the home page that can be played: an assignment, an unfinished game, or free play. */
export interface Offer {
  key: string;
  face: GameFace;
  assignment?: HomeAssignment;
  table?: HomeTable;
  /** Who a new game of it may be played with. */
  seatings: ChildSeating[];
  /** Which of the path's two games it is. */
  choice?: 0 | 1;
}

export interface Plan {
  next: Offer | null;
  toDo: Offer[];
  unfinished: Offer[];
  done: Offer[];
}

export function freeOffer(face: GameFace): Offer {
  return {
    key: `free ${face.preset}`,
    face,
    seatings: face.soloOnly ? ["solo"] : ["solo", "bot", "sharedDevice"],
  };
}

/** The path's two games, if picking one is what comes next. */
export function choicesOf(offer: Offer): Offer[] {
  return (offer.assignment?.path?.games ?? []).map((face, index) => ({
    ...offer,
    key: `${offer.key} ${index}`,
    face,
    choice: index === 0 ? 0 : 1,
  }));
}

export function isPlayable({ table, seatings }: Offer): boolean {
  return table !== undefined || seatings.length > 0;
}

/** The ways to play other than the default. An unfinished game with some classmates does not stop a new one with others. */
export function otherSeatings({ table, seatings }: Offer): ChildSeating[] {
  if (!table) return seatings.slice(1);
  return table.awaited ? [] : seatings.filter((each) => each !== table.seating || each === "sharedDevice");
}

/** Chooses what to play next: a table where classmates wait, else a linked or the most urgent assignment, else the latest unfinished game. */
export function planOf({ assignments, tables: allTables }: HomeView, linkedId?: string): Plan {
  const path = assignments.find((assignment) => assignment.path);
  // While the day lasts, the server knows which of the path's tables is next.
  const tables = allTables.filter(({ assignmentId }) => !path || path.complete || assignmentId !== path.id);
  const assigned = assignments.map((assignment): Offer => {
    const own = tables.filter(({ assignmentId }) => assignmentId === assignment.id);
    const table = own.find(({ awaited }) => awaited) ?? own[0];
    return { key: assignment.id, face: assignment.face, assignment, table, seatings: assignment.seatings };
  });
  const toDo = assigned.filter(({ assignment }) => !assignment?.complete);
  // The path's day has a finish of its own.
  const done = assigned
    .filter((offer) => !toDo.includes(offer) && offer.assignment !== path)
    .map((offer) => ({ ...offer, table: undefined }));
  const unfinished = tables
    .filter((table) => !toDo.some((offer) => offer.table === table))
    .map((table): Offer => ({ key: table.id, face: table.face, table, seatings: [] }));

  const isAskedFor = (table?: HomeTable): boolean =>
    !table?.assignmentId || assignments.some(({ id }) => id === table.assignmentId);
  const awaited = tables.find((table) => table.awaited && isAskedFor(table));
  const next =
    (awaited && [...toDo, ...unfinished].find(({ table }) => table === awaited)) ??
    toDo.find((offer) => offer.key === linkedId && isPlayable(offer)) ??
    toDo.find((offer) => isPlayable(offer) && !offer.assignment?.dayOff) ??
    // The path's day ends with nothing left that looks like work.
    unfinished.find(({ table }) => isAskedFor(table) && !path?.complete) ??
    null;
  const others = (offers: Offer[]): Offer[] => offers.filter((offer) => offer !== next);
  return { next, toDo: others(toDo), unfinished: others(unfinished), done };
}
