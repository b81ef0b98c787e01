import {
  fromDate,
  isWeekend,
  Time,
  toCalendarDate,
  toCalendarDateTime,
  type CalendarDate,
} from "@internationalized/date";

const LESSON_START = new Time(9, 30);
const LESSON_END = new Time(10, 30);
const LESSONS_A_WEEK = 5;
/** The last week's assignment is still open, with a lesson to go. */
const LESSONS_OF_LAST_WEEK = 4;

export interface LessonWeeks {
  /** Each week starts on this day's weekday. */
  firstDay: CalendarDate;
  /** When each lesson of each week started, oldest first. */
  weeks: Date[][];
}

/**
 * The most recent finished lessons, one on each day from Monday to Friday. There are always equally
 * many, so the made-up children play the same games whenever the school is made.
 */
export function lessonWeeks(weekCount: number, now: Date, timeZone: string): LessonWeeks {
  const at = (day: CalendarDate, time: Time): Date => toCalendarDateTime(day, time).toDate(timeZone);
  const starts: Date[] = [];
  let day = toCalendarDate(fromDate(now, timeZone)).add({ days: 1 });
  while (starts.length < (weekCount - 1) * LESSONS_A_WEEK + LESSONS_OF_LAST_WEEK) {
    day = day.subtract({ days: 1 });
    if (!isWeekend(day, "en-US") && at(day, LESSON_END) <= now) starts.unshift(at(day, LESSON_START));
  }
  const weeks = Array.from({ length: weekCount }, (_, week) =>
    starts.slice(week * LESSONS_A_WEEK, (week + 1) * LESSONS_A_WEEK),
  );
  return { firstDay: day, weeks };
}
