// The sample class's months on the path. They tell the same story on whichever day the school is made.
import { addDays, dayOf, type Day } from "@/lib/calendar/days";
import { seededRandom, type Random } from "@/lib/engine/seeded";
import type { Place } from "@/lib/path/child";
import { SETTLING_MS } from "./create-sample-class";
import { PathWalker, type Aptitude, type Setting } from "./path-walker";
import type { SimulatedTable } from "./simulate-table";

const SEED = 100;
const LESSONS_AWAY = 14;
const ATTENDANCE = 0.92;
const NO_HABIT = { weakSkills: [], habit: null };

/** Places in the list, so that the teacher is shown a child who guesses, one who has been away, and one who learns little. */
export const [GUESSES, AWAY, LEARNS_LITTLE] = [4, 9, 11];

function aptitudeOf(index: number, random: Random): Aptitude {
  if (index === GUESSES) return { ...NO_HABIT, level: 1, learning: 0, accuracy: 0.2, secondsToAnswer: 1.2 };
  if (index === LEARNS_LITTLE)
    return { ...NO_HABIT, level: 4, learning: 0, accuracy: 0.85, secondsToAnswer: 12 };
  return {
    ...NO_HABIT,
    level: 1 + (index % 7),
    learning: 0.15 + 0.3 * random(),
    accuracy: 0.92 + 0.06 * random(),
    secondsToAnswer: 3 + 6 * random(),
  };
}

/** The planner spaces reviews and picks games by the date, so it is always shown the weekdays from this Monday on. */
const plannedDay = (lesson: number): Day => addDays("2025-09-01", 7 * Math.floor(lesson / 5) + (lesson % 5));

export interface SampleWalk extends Pick<PathWalker, "studentId" | "days"> {
  aptitude: Aptitude;
  place: Place;
  tables: SimulatedTable[];
}

/** The child at this place in the list, through the lessons that started at these times. */
export function sampleWalk(
  studentId: string,
  index: number,
  setting: Setting,
  lessons: Date[],
  timeZone: string,
): SampleWalk {
  const random = seededRandom(SEED + index);
  const aptitude = aptitudeOf(index, random);
  const walker = new PathWalker(studentId, aptitude, setting, random);
  const tables = (index === AWAY ? lessons.slice(0, -LESSONS_AWAY) : lessons).flatMap((start, lesson) =>
    random() < ATTENDANCE ? walker.walk(plannedDay(lesson), start.getTime() + random() * SETTLING_MS) : [],
  );
  const realDays = new Map(lessons.map((start, lesson) => [plannedDay(lesson), dayOf(start, timeZone)]));
  const { since } = walker.place;
  return {
    ...{ studentId, aptitude, tables },
    days: walker.days.map((record) => ({ ...record, day: realDays.get(record.day)! })),
    place: { ...walker.place, since: since && realDays.get(since)! },
  };
}
