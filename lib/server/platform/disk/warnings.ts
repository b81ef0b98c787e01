import { isEmbedded } from "../db";
import { isNoRoomError, MEGABYTE } from "./space";

export interface Warning {
  kind: "diskFull" | "diskLow" | "backupFailed";
  title: string;
  advice: string;
}

export interface Room {
  level: "enough" | "low" | "full";
  freeBytes: number;
}

interface DiskState {
  room: Room;
  /** When a write last failed for lack of space, by performance.now(). It is the only sign of a full quota or database server. */
  refusedWriteAt: number;
  backupFailure: string | null;
  printed: Warning["kind"][];
}

const REFUSAL_SHOWN_MS = 60_000;

// Kept on globalThis, because Next loads a separate copy of this module in each bundle.
const disk: DiskState = ((globalThis as { pipsumDisk?: DiskState }).pipsumDisk ??= {
  room: { level: "enough", freeBytes: Infinity },
  refusedWriteAt: -Infinity,
  backupFailure: null,
  printed: [],
});

const MAKE_ROOM = "Empty its bin, or delete downloads and videos, but nothing in Pipsum's data folder.";

function diskFull(): Warning {
  const nothingLost = "Nothing is lost, and answers wait on the children's devices until there is room.";
  return isEmbedded()
    ? {
        kind: "diskFull",
        title: "The disk is full, so Pipsum cannot save.",
        advice: `Make room on the computer that runs Pipsum. ${MAKE_ROOM} ${nothingLost}`,
      }
    : {
        kind: "diskFull",
        title: "The database server's disk is full, so Pipsum cannot save.",
        advice: `Ask whoever looks after that server to make room. ${nothingLost}`,
      };
}

function currentWarnings(): Warning[] {
  const { room, refusedWriteAt, backupFailure } = disk;
  const warnings: Warning[] = [];
  if (room.level === "full" || performance.now() - refusedWriteAt < REFUSAL_SHOWN_MS) {
    warnings.push(diskFull());
  } else if (room.level === "low") {
    warnings.push({
      kind: "diskLow",
      title: `The disk is nearly full: ${Math.floor(room.freeBytes / MEGABYTE)} MB is left.`,
      advice: `Make room on the computer that runs Pipsum before a lesson has to stop. ${MAKE_ROOM}`,
    });
  }
  if (backupFailure) {
    warnings.push({
      kind: "backupFailed",
      title: `Today's automatic backup failed (${backupFailure}).`,
      advice: "Earlier backups are kept, and Pipsum tries again every 10 minutes.",
    });
  }
  return warnings;
}

/** A full disk stops every teacher's lesson. The other warnings are the administrator's to act on. */
export function warningsFor({ isAdmin }: { isAdmin: boolean }): Warning[] {
  return currentWarnings().filter(({ kind }) => isAdmin || kind === "diskFull");
}

/** Prints each warning when it begins, as a sentence: whoever reads the console may be a teacher. */
function note(news: Partial<DiskState>): void {
  const alreadyPrinted = currentWarnings().filter(({ kind }) => disk.printed.includes(kind));
  Object.assign(disk, news);
  const warnings = currentWarnings();
  for (const { kind, title, advice } of warnings) {
    if (!alreadyPrinted.some((each) => each.kind === kind)) console.warn(`${title} ${advice}`);
  }
  disk.printed = warnings.map(({ kind }) => kind);
}

export function noteRoom(room: Room): void {
  if (disk.room.level === "full" && room.level !== "full") console.warn("The disk has room again.");
  note({ room });
}

/** The warning to give in place of this error, if a full disk is its cause. */
export function fullDiskBehind(error: unknown): Warning | null {
  if (disk.room.level === "full") return diskFull();
  if (!isNoRoomError(error)) return null;
  note({ refusedWriteAt: performance.now() });
  return diskFull();
}

export function noteBackupWorks(): void {
  note({ backupFailure: null });
}

export function noteBackupFailed(error: unknown): void {
  const { syscall, code } = error as NodeJS.ErrnoException;
  // Never the error's message, which can quote a name.
  const other = syscall ? `the backups folder cannot be written: ${code}` : "the log says more";
  const noRoom = disk.room.level === "full" || isNoRoomError(error);
  note({ backupFailure: noRoom ? "the disk is too full for it" : other });
}
