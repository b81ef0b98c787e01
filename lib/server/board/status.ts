/** Those who need the teacher come first. */
export const STATUSES = [
  "lockedOut",
  "stuck",
  "guessing",
  "hints",
  "leftWaiting",
  "idle",
  "playing",
  "done",
  "notSignedIn",
] as const;
export type Status = (typeof STATUSES)[number];

export const needsTeacher = (status: Status): boolean =>
  STATUSES.indexOf(status) < STATUSES.indexOf("playing");

/** A status rests on at most this many of a child's latest prompts, none older than `RECENT_MS`. */
export const RECENT_PROMPTS = 6;
export const RECENT_MS = 10 * 60_000;
export const IDLE_MS = 2 * 60_000;

/** Too quick to have worked anything out. */
const QUICK_MS = 2000;
/** A game can fairly end in four zeros, but four within this time suggest that the child is not looking. */
const FOUR_ZEROS_MS = 60_000;

/** Times are milliseconds since 1970. */
export interface RecentPrompt {
  at: number;
  /** The child asked for a hint before trying. */
  hintFirst: boolean;
  /** It ended a turn in a category that the dice did not fit. */
  scoredZero: boolean;
  /** Asked to find the child's stage, which looks for misses. */
  placement: boolean;
  /** Oldest first. */
  attempts: { correct: boolean; milliseconds: number }[];
}

export interface Activity {
  lockedOut: boolean;
  /** Null when the child is signed in nowhere and plays on no partner's device. */
  signedInAt: number | null;
  lastMoveAt: number | null;
  /** Has a game that was touched today and is not finished. */
  inGame: boolean;
  /** The last thing that the child worked on is a checkup, which is not finished. */
  inCheckup: boolean;
  waitsForOthers: boolean;
  /** Has assignments, and nothing is left of them today. */
  assignmentsDone: boolean;
  workedToday: boolean;
  /** Newest first. */
  prompts: RecentPrompt[];
}

export interface Standing {
  status: Status;
  /** A few words on why. */
  detail: string;
}

const wrongTries = ({ attempts }: RecentPrompt): number => attempts.filter(({ correct }) => !correct).length;

function guessing(prompts: RecentPrompt[]): string | null {
  const latest = prompts.flatMap(({ attempts }) => attempts.toReversed()).slice(0, 6);
  const quickMisses = latest.filter(
    ({ correct, milliseconds }) => !correct && milliseconds < QUICK_MS,
  ).length;
  if (quickMisses >= 3) return `${quickMisses} quick misses`;

  const scored = prompts.findIndex(({ scoredZero }) => !scoredZero);
  const zeros = scored < 0 ? prompts.length : scored;
  const hurried = zeros >= 4 && (prompts[0]?.at ?? 0) - (prompts[3]?.at ?? 0) < FOUR_ZEROS_MS;
  return hurried || zeros >= RECENT_PROMPTS ? `${zeros} zeros in a row` : null;
}

function stuck(prompts: RecentPrompt[]): string | null {
  const [current] = prompts;
  if (current && wrongTries(current) >= 2 && !current.attempts.some(({ correct }) => correct)) {
    return `${wrongTries(current)} wrong tries`;
  }
  const practice = prompts.filter(({ placement }) => !placement);
  const lastFive = practice.slice(0, 5);
  const missed = lastFive.filter((prompt) => wrongTries(prompt) > 0).length;
  const struggled = practice.slice(0, 3).filter((prompt) => wrongTries(prompt) >= 2).length;
  return missed >= 4 || struggled >= 2 ? `missed ${missed} of ${lastFive.length}` : null;
}

function leansOnHints(prompts: RecentPrompt[]): string | null {
  const lastFour = prompts.slice(0, 4);
  const hinted = lastFour.filter(({ hintFirst }) => hintFirst).length;
  return hinted >= 3 ? `on ${hinted} of the last ${lastFour.length}` : null;
}

function trouble(prompts: RecentPrompt[]): Standing | null {
  // Guessing also makes wrong tries, so it is asked about first.
  const signs = [
    ["guessing", guessing],
    ["stuck", stuck],
    ["hints", leansOnHints],
  ] as const;
  for (const [status, sign] of signs) {
    const detail = sign(prompts);
    if (detail) return { status, detail };
  }
  return null;
}

function lasting(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h`;
}

/** `resumedAt` is when the class's last pause ended. */
export function statusOf(child: Activity, now: number, paused: boolean, resumedAt = 0): Standing {
  const quietFor = now - Math.max(child.lastMoveAt ?? 0, child.signedInAt ?? 0);
  // Wrong pictures on another device do not trouble a child who is playing.
  if (child.lockedOut && (child.signedInAt === null || quietFor >= IDLE_MS)) {
    return { status: "lockedOut", detail: "" };
  }
  if (child.signedInAt === null) {
    return { status: child.assignmentsDone && child.workedToday ? "done" : "notSignedIn", detail: "" };
  }
  const idleFor = Math.min(quietFor, now - resumedAt);
  if (child.inCheckup) {
    const atWork = paused || idleFor < IDLE_MS;
    return atWork
      ? { status: "playing", detail: "checkup" }
      : { status: "idle", detail: `checkup, ${lasting(idleFor)}` };
  }
  const finished = child.assignmentsDone && (!child.inGame || quietFor >= IDLE_MS);
  const found = finished ? null : trouble(child.prompts.filter(({ at }) => now - at < RECENT_MS));
  if (found) return found;
  if (child.assignmentsDone) return { status: "done", detail: finished ? "" : "still playing" };
  if (paused) return { status: "playing", detail: "paused" };
  if (child.waitsForOthers) return { status: "playing", detail: "waiting" };
  if (idleFor < IDLE_MS) return { status: "playing", detail: child.inGame ? "" : "picking a game" };
  return { status: "idle", detail: `${child.inGame ? "no move" : "no game"}, ${lasting(idleFor)}` };
}
