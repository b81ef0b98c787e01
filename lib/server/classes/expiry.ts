const DEFAULT_ARCHIVE_DAYS = 365;
/** For this long before an archived class is deleted, the list of classes warns of it. */
export const WARNING_DAYS = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

/** How long an archived class is kept. The launcher has checked the setting. */
export function archiveDays(): number {
  return Number(process.env.ARCHIVE_DAYS || DEFAULT_ARCHIVE_DAYS);
}

export function expiryOf(archivedAt: Date): Date {
  return new Date(archivedAt.getTime() + archiveDays() * DAY_MS);
}

export function daysUntilExpiry(archivedAt: Date, now = new Date()): number {
  return Math.ceil((expiryOf(archivedAt).getTime() - now.getTime()) / DAY_MS);
}

/** "March 6, 2027". */
export function expiryInWords(archivedAt: Date, timeZone: string): string {
  return expiryOf(archivedAt).toLocaleDateString("en", { dateStyle: "long", timeZone });
}
