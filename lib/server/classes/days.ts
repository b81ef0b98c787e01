import { dayOf, type Day } from "@/lib/calendar/days";

export function today(timeZone: string): Day {
  return dayOf(new Date(), timeZone);
}

/** Prisma holds a `date` column as midnight UTC. */
export function toDateColumn(day: Day): Date {
  return new Date(`${day}T00:00:00Z`);
}

export function fromDateColumn(date: Date): Day {
  return date.toISOString().slice(0, 10);
}
