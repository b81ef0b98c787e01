import { ENOUGH_TRIES, isFinished } from "@/lib/garden/earning";
import { offersOf, placedIn, SPOTS_IN_A_PART, waitingIn, type Offer, type Placed } from "@/lib/garden/garden";
import { progressAt } from "@/lib/path/place";
import { stageOf } from "@/lib/tutor/stages";
import { asStudent, type Actor } from "../accounts/actor";
import { tendGarden, type Tended } from "./tend-garden";

export interface GardenPart {
  things: Omit<Placed, "part">[];
  /** The facts that have bloomed in it. */
  flowers: number[];
}

/** It holds no stage and no accuracy, since classmates look at each other's screens. */
export interface GardenView {
  parts: GardenPart[];
  /** What the latest present held. */
  latest: Placed | null;
  /** How many presents can be opened, and what the next one holds. */
  waiting: number;
  offers: Offer[];
  earnedToday: boolean;
  /** Above 0 when the day was finished by guessing: this many more real tries earn its present. */
  triesOwed: number;
  /** How near the next part is, from 0 to 1. */
  toNextPart: number;
}

/** By days or by the stage's facts, whichever is nearer. It goes by flowers, so a miss does not walk the child backward. */
function toNextPart({ garden, path }: Tended): number {
  const room = garden.beds.length * SPOTS_IN_A_PART - garden.presents.length;
  const byDays = Math.max(0, 1 - room / SPOTS_IN_A_PART);
  const { stage, held } = path.place;
  if (stage === null || stage !== garden.stage || held || stage >= path.lastStage) return byDays;
  const bloomed = garden.beds.flat().filter((fact) => stageOf(stage).facts.includes(fact));
  return Math.max(byDays, Math.min(1, bloomed.length / progressAt(path, stage).needed));
}

export async function viewGarden(actor: Actor, now = new Date()): Promise<GardenView> {
  const tended = await tendGarden(asStudent(actor).id, now);
  const { garden, work } = tended;
  const earnedToday = garden.presents.some(({ day }) => day === work.today);
  const today = work.days.find(({ day }) => day === work.today);
  return {
    parts: garden.beds.map((flowers, part) => ({
      things: placedIn(garden, part).map(({ thing, spot }) => ({ thing, spot })),
      flowers,
    })),
    latest: garden.presents.findLast(({ placed }) => placed)?.placed ?? null,
    waiting: waitingIn(garden).length,
    offers: offersOf(garden),
    earnedToday,
    triesOwed: today && !earnedToday && isFinished(today) ? ENOUGH_TRIES - today.tried : 0,
    toNextPart: toNextPart(tended),
  };
}
