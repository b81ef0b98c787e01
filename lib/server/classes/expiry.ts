const DEFAULT_ARCHIVE_DAYS = 365;
/** For this long before an archived class is deleted, the list of classes warns of it. */
const WARNING_DAYS = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

export interface Archived {
  archivedAt: Date;
  warnedAt: Date | null;
}

export function isArchived<Row extends { archivedAt: Date | null }>(
  row: Row,
): row is Row & { archivedAt: Date } {
  return row.archivedAt !== null;
}

/** How long an archived class is kept: never less than its warning. The launcher has checked the setting. */
export function archiveDays(): number {
  return Math.max(WARNING_DAYS, Number(process.env.ARCHIVE_DAYS || DEFAULT_ARCHIVE_DAYS));
}

export function isWarningDue({ archivedAt }: Archived, now = new Date()): boolean {
  return now.getTime() >= archivedAt.getTime() + (archiveDays() - WARNING_DAYS) * DAY_MS;
}

/** When the class will be deleted: never sooner than a full warning period after its warning began. */
export function expiryOf({ archivedAt, warnedAt }: Archived, now = new Date()): Date {
  return new Date(
    Math.max(
      archivedAt.getTime() + archiveDays() * DAY_MS,
      (warnedAt ?? now).getTime() + WARNING_DAYS * DAY_MS,
    ),
  );
}

/** "March 6, 2027". */
export function expiryInWords(archived: Archived & { timeZone: string }): string {
  return expiryOf(archived).toLocaleDateString("en", { dateStyle: "long", timeZone: archived.timeZone });
}
