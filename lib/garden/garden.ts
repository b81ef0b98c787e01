// How a garden grows. Nothing here ever takes a thing, a flower or a part away.
import type { Day } from "@/lib/calendar/days";
import { earnsPresent, type DayOfWork } from "./earning";
import { placeOf, thingsOf } from "./things";

export const SPOTS_IN_A_PART = 15;
const THINGS_ON_OFFER = 3;
/** More than this would take over a minute to open, so older presents open by themselves. */
export const MOST_WAITING = 3;
/** Fills a part evenly when the child does not choose. */
const SPOT_ORDER = [7, 1, 13, 4, 10, 3, 5, 12, 9, 0, 14, 2, 11, 8, 6];

export interface Offer {
  thing: string;
  part: number;
}

export interface Placed extends Offer {
  spot: number;
}

/** What one day earned. */
export interface Present {
  day: Day;
  /** Null until it has been opened. */
  placed: Placed | null;
}

export interface Garden {
  /** A flower bed for each open part, with the facts that have bloomed in it. */
  beds: number[][];
  /** The furthest stage that the child has reached on the path. */
  stage: number | null;
  /** Oldest first. */
  presents: Present[];
}

export const NEW_GARDEN: Garden = { beds: [[]], stage: null, presents: [] };

export function placedIn({ presents }: Garden, part: number): Placed[] {
  return presents.flatMap(({ placed }) => (placed?.part === part ? placed : []));
}

export function waitingIn({ presents }: Garden): Present[] {
  return presents.filter(({ placed }) => !placed);
}

export function freeSpots(garden: Garden, part: number): number[] {
  const taken = placedIn(garden, part).map(({ spot }) => spot);
  return SPOT_ORDER.filter((spot) => !taken.includes(spot));
}

/** Each present starts further down the place's list, so what was passed over comes round again later. */
function offersFor(garden: Garden, part: number, count: number, beside: Offer[] = []): Offer[] {
  const owned = [...placedIn(garden, part), ...beside].map(({ thing }) => thing);
  const left = thingsOf(placeOf(part)).filter((thing) => !owned.includes(thing));
  const opened = garden.presents.length - waitingIn(garden).length;
  return Array.from({ length: count }, (_, at) => ({
    thing: left[(opened * (THINGS_ON_OFFER - 1) + at) % left.length]!,
    part,
  }));
}

/** What the next present holds. It is never a matter of chance: two things for the newest part with room, and one for the oldest. */
export function offersOf(garden: Garden): Offer[] {
  const withRoom = [...garden.beds.keys()].filter((part) => freeSpots(garden, part).length > 0);
  const [oldest = 0, newest = 0] = [withRoom[0], withRoom.at(-1)];
  if (oldest === newest) return offersFor(garden, newest, THINGS_ON_OFFER);
  const forNewest = offersFor(garden, newest, THINGS_ON_OFFER - 1);
  return [...forNewest, ...offersFor(garden, oldest, 1, forNewest)];
}

/** Opens the oldest present that waits. Null if there is none, or the thing is not on offer, or the spot is taken. */
export function withPlaced(garden: Garden, placed: Placed): Garden | null {
  const [present] = waitingIn(garden);
  const offered = offersOf(garden).some(({ thing, part }) => thing === placed.thing && part === placed.part);
  if (!present || !offered || !freeSpots(garden, placed.part).includes(placed.spot)) return null;
  return {
    ...garden,
    presents: garden.presents.map((each) => (each === present ? { ...each, placed } : each)),
  };
}

const withNewPart = (garden: Garden): Garden => ({ ...garden, beds: [...garden.beds, []] });

/** A part also opens when the others are full, so a child who stays at one stage all year gets as many as any other. */
function withPresent(garden: Garden, present: Present): Garden {
  const presents = [...garden.presents, present].toSorted((a, b) => a.day.localeCompare(b.day));
  const full = presents.length >= garden.beds.length * SPOTS_IN_A_PART;
  return { ...(full ? withNewPart(garden) : garden), presents };
}

/** Only the step after the child's own furthest stage is growth. Being placed further on is not. */
function withStage(garden: Garden, stage: number | null): Garden {
  if (stage === null || stage <= (garden.stage ?? 0)) return garden;
  return { ...(stage - 1 === garden.stage ? withNewPart(garden) : garden), stage };
}

function withOldOnesOpened(garden: Garden): Garden {
  if (waitingIn(garden).length <= MOST_WAITING) return garden;
  const offer = offersOf(garden)[garden.presents.length % THINGS_ON_OFFER]!;
  return withOldOnesOpened(withPlaced(garden, { ...offer, spot: freeSpots(garden, offer.part)[0]! })!);
}

/** Each new flower goes to the emptiest bed. */
function withFlowers(garden: Garden, knownFacts: number[]): Garden {
  const bloomed = new Set(garden.beds.flat());
  const beds = garden.beds.map((bed) => [...bed]);
  for (const fact of knownFacts.filter((each) => !bloomed.has(each)))
    beds.reduce((emptiest, bed) => (bed.length <= emptiest.length ? bed : emptiest)).push(fact);
  return { ...garden, beds };
}

const hasPresent = ({ presents }: Garden, day: Day): boolean => presents.some((each) => each.day === day);

/** The garden after these days, oldest first. Days and facts that it has had before change nothing. */
export function grown(before: Garden, days: DayOfWork[], knownFacts: number[]): Garden {
  let garden = before;
  for (const work of days) {
    garden = withStage(garden, work.stage);
    if (earnsPresent(work) && !hasPresent(garden, work.day))
      garden = withOldOnesOpened(withPresent(garden, { day: work.day, placed: null }));
  }
  return withFlowers(garden, knownFacts);
}

/** One garden from two records of a child: the larger, with what the other earned on other days. */
export function merged(one: Garden, other: Garden): Garden {
  const [larger, smaller] = one.presents.length >= other.presents.length ? [one, other] : [other, one];
  let garden = { ...larger, stage: Math.max(one.stage ?? 0, other.stage ?? 0) || null };
  while (garden.beds.length < smaller.beds.length) garden = withNewPart(garden);
  for (const { day, placed } of smaller.presents.filter((each) => !hasPresent(larger, each.day))) {
    const spot = placed && freeSpots(garden, placed.part)[0];
    const isNew = placed && !placedIn(garden, placed.part).some(({ thing }) => thing === placed.thing);
    // A thing that the garden has already, or has no room for, is chosen again.
    garden = withPresent(garden, {
      day,
      placed: isNew && typeof spot === "number" ? { ...placed, spot } : null,
    });
  }
  return withFlowers(withOldOnesOpened(garden), smaller.beds.flat());
}
