// The next stone of a walk: on the path, or for stages that a teacher chose.
import type { Random } from "@/lib/engine/seeded";
import { FEWEST_STONES, type Stone, type Walk } from "@/lib/engine/stone";
import { operationOf } from "@/lib/tutor/facts";
import { stageOfFact } from "@/lib/tutor/stages";
import type { PathChild } from "./child";
import { closingFact, easyFact, practiceFact, type Lesson } from "./choose-fact";
import { timeIsNearlyUsed } from "./day";
import { factsOfStage, factsOfStages, factsUpTo } from "./fact-order";
import { handOf, MOST_IN_HAND } from "./hand";
import { daysToStay, settlePlace } from "./place";
import { placementOf, probeOf } from "./placement";
import { pastDays, rightLessThan, totalsOf } from "./recent-days";
import type { Recall } from "./review";

/** Up to this stage a child may not read numerals yet, so a new fact is first shown with pips. */
const LAST_STAGE_OF_BEGINNERS = 2;
/** A child with less than this share right over these days gets new facts only while the hand is this small. */
const STRUGGLING = { share: 0.7, days: 3, room: 3 };
/** A lesson with no stages before or after it. */
const PLAIN = { earlier: [], later: [], revisit: false, room: MOST_IN_HAND };

function reachedItsEnd({ planned, taken }: Walk): boolean {
  return taken.length + 1 >= planned || taken.some(({ closing }) => closing);
}

/** The first stone is easy, and so is one after two misses in a row. */
function needsEasyOne({ taken }: Lesson): boolean {
  return taken.length === 0 || (taken.length > 1 && taken.slice(-2).every(({ firstTry }) => !firstTry));
}

function stoneOf(
  { child, taken, random }: Lesson,
  fact: number,
  rest: Omit<Stone, "fact" | "reversed">,
): Stone {
  const before = taken.findLast((stone) => stone.fact === fact);
  return {
    fact,
    // A miss comes back as it was asked.
    reversed:
      before?.firstTry === false ? before.reversed : operationOf(fact) !== "takeAway" && random() < 0.5,
    ...rest,
    pips: rest.pips || child.supports.keepPips || child.facts.get(fact)?.lastRight === false,
  };
}

function practiceStone(lesson: Lesson, closing: boolean): Stone {
  const easy = closing || needsEasyOne(lesson);
  const fact = (closing ? closingFact : easy ? easyFact : practiceFact)(lesson);
  const forBeginner = lesson.current.includes(fact) && stageOfFact(fact) <= LAST_STAGE_OF_BEGINNERS;
  const firstSight = !lesson.child.facts.has(fact) && (easy || forBeginner);
  const spareCloser = lesson.taken.some((stone) => stone.closing);
  return stoneOf(lesson, fact, { pips: firstSight || spareCloser, placement: false, closing });
}

/** Probes are numerals alone, so that counting is not taken for knowing. The easy stones between them have pips. */
function placementStone(child: PathChild, { taken }: Walk, closing: boolean, random: Random): Stone {
  const current = factsOfStage(1);
  const lesson = { child, taken, current, ...PLAIN, hand: [], random };
  const { probing } = placementOf(child);
  const probe =
    closing || needsEasyOne(lesson) || probing === null ? undefined : probeOf(child, probing, random);
  const fact = probe ?? (closing ? closingFact : easyFact)(lesson);
  const stone = stoneOf(lesson, fact, { pips: true, placement: true, closing });
  return probe === undefined ? stone : { ...stone, pips: child.supports.keepPips };
}

export function nextStone(child: PathChild, walk: Walk, random: Random): Stone {
  const { taken } = walk;
  const closing = reachedItsEnd(walk) || (taken.length + 1 >= FEWEST_STONES && timeIsNearlyUsed(child));
  const place = settlePlace(child);
  const { stage } = place;
  if (stage === null) return placementStone(child, walk, closing, random);

  const practised = pastDays(child).filter((day) => day.stage !== null);
  const struggling = rightLessThan(STRUGGLING.share, totalsOf(practised.slice(-STRUGGLING.days)));
  const reached = factsUpTo(stage);
  const lesson: Lesson = {
    child,
    taken,
    current: factsOfStage(stage),
    earlier: factsUpTo(stage - 1),
    later: factsUpTo(child.lastStage).slice(reached.length),
    revisit: place.held || daysToStay({ ...child, place }) > 0,
    hand: handOf(child.facts, reached, taken),
    room: struggling ? STRUGGLING.room : MOST_IN_HAND,
    random,
  };
  return practiceStone(lesson, closing);
}

export function nextChosenStone(child: Recall, walk: Walk, random: Random): Stone {
  const { taken, stages } = walk;
  const current = factsOfStages(stages);
  const hand = handOf(child.facts, current, taken);
  const lesson = { child, taken, current, ...PLAIN, hand, random };
  return practiceStone(lesson, reachedItsEnd(walk));
}
