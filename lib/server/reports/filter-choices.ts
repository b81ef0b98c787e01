import { dayOf } from "@/lib/calendar/days";
import { GAMES } from "@/lib/games";
import type { FilterChoices } from "@/lib/reports/filters";
import { dayText, daysUpTo } from "@/lib/reports/periods";
import type { Timing } from "../assignments/open-assignments";
import { today } from "../classes/days";
import { db } from "../platform/db";
import type { Assignment, Class } from "../generated/client";

export type ListedAssignment = Pick<Assignment, "id" | "title" | "game" | "dice" | "minutes" | "createdAt"> &
  Timing;

/** Newest first. */
export function assignmentsOf(classId: string): Promise<ListedAssignment[]> {
  return db().assignment.findMany({
    where: { classId },
    select: {
      id: true,
      title: true,
      game: true,
      dice: true,
      minutes: true,
      createdAt: true,
      closedAt: true,
      questionsPerDay: true,
      startsOn: true,
      dueOn: true,
    },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
  });
}

export function filterChoices(
  { timeZone }: Pick<Class, "timeZone">,
  assignments: ListedAssignment[],
): FilterChoices {
  const now = today(timeZone);
  const titles = assignments.map(({ title }) => title);
  const repeated = (title: string): boolean => titles.indexOf(title) !== titles.lastIndexOf(title);
  return {
    games: Object.values(GAMES).map(({ id, name }) => ({ value: id, label: name })),
    assignments: assignments.map(({ id, title, createdAt }) => ({
      value: id,
      label: repeated(title) ? `${title} (${dayText(dayOf(createdAt, timeZone))})` : title,
    })),
    dates: [
      { value: now, label: "Today" },
      ...[7, 30].map((days) => ({ value: daysUpTo(now, days).from, label: `Last ${days} days` })),
    ],
  };
}
