import { expect, it } from "vitest";
import { statusOf, type Activity } from "./status";

const NOW = Date.UTC(2027, 0, 12, 10);
const MINUTE = 60_000;

/** Prompts oldest first, a letter a step: r right, w wrong, q a quick wrong, h a hint first, z a zero scored. */
function answered(history: string, apart = 10_000, latest = NOW) {
  const prompts = history
    .split(" ")
    .reverse()
    .map((steps, index) => ({
      at: latest - index * apart,
      hintFirst: steps.startsWith("h"),
      scoredZero: steps === "z",
      attempts: [...steps.replace("h", "")].map((step) => ({
        correct: "rz".includes(step),
        milliseconds: step === "q" ? 900 : 6000,
      })),
    }));
  return { prompts, lastMoveAt: latest };
}

function standing(activity: Partial<Activity>, paused = false) {
  const usual = {
    lockedOut: false,
    signedInAt: NOW - 30 * MINUTE,
    lastMoveAt: NOW,
    inGame: true,
    waitsForOthers: false,
  };
  const child = { ...usual, assignmentsDone: false, workedToday: true, prompts: [], ...activity };
  const { status, detail } = statusOf(child, NOW, paused);
  return `${status} ${detail}`.trim();
}

it.each([
  ["r r w", "playing"],
  ["r wr r wr", "playing"],
  ["r ww", "stuck 2 wrong tries"],
  ["r wwr", "playing"],
  ["wwr wwwr r", "stuck missed 2 of 3"],
  ["wr wr r wr wr", "stuck missed 4 of 5"],
  ["wwr wwwr r r", "playing"],
  ["qqq", "guessing 3 quick misses"],
  ["qr qr qr", "guessing 3 quick misses"],
  ["qqqr r r r", "playing"],
  ["r z z z", "playing"],
  ["r z z z z", "guessing 4 zeros in a row"],
  ["hr hr r", "playing"],
  ["hr r hr h", "hints on 3 of the last 4"],
])("after %s a child is %s", (history, expected) => expect(standing(answered(history))).toBe(expected));

it("takes four slow zeros for bad luck, and six for zeroing out", () => {
  expect(standing(answered("r z z z z", 40_000))).toBe("playing");
  expect(standing(answered("z z z z z z", 40_000))).toBe("guessing 6 zeros in a row");
});

it("keeps a child who has stopped trying stuck for ten minutes, and then idle", () => {
  expect(standing(answered("ww", 0, NOW - 9 * MINUTE))).toBe("stuck 2 wrong tries");
  expect(standing(answered("ww", 0, NOW - 11 * MINUTE))).toBe("idle no move, 11 min");
});

it("notices a child who signed in and started nothing", () => {
  const child = { inGame: false, lastMoveAt: null };
  expect(standing({ ...child, signedInAt: NOW - MINUTE })).toBe("playing picking a game");
  expect(standing({ ...child, signedInAt: NOW - 3 * MINUTE })).toBe("idle no game, 3 min");
});

it("does not call a child idle who waits for the teacher or for a classmate", () => {
  const quiet = { lastMoveAt: NOW - 5 * MINUTE };
  expect(standing(quiet, true)).toBe("playing paused");
  expect(standing({ ...quiet, waitsForOthers: true })).toBe("playing waiting");
});

it("shows a child as done even after a rough ending or signing out, but not one who is absent", () => {
  const done = { assignmentsDone: true, inGame: false };
  expect(standing({ ...done, ...answered("wwr wwr") })).toBe("done");
  expect(standing({ ...done, signedInAt: null })).toBe("done");
  expect(standing({ ...done, signedInAt: null, workedToday: false })).toBe("notSignedIn");
});

it("still notices trouble in free play after the work is done", () => {
  expect(standing({ assignmentsDone: true })).toBe("done still playing");
  expect(standing({ assignmentsDone: true, ...answered("ww") })).toBe("stuck 2 wrong tries");
});

it("shows a lock unless the child is playing all the same", () => {
  expect(standing({ lockedOut: true, signedInAt: null })).toBe("lockedOut");
  expect(standing({ lockedOut: true })).toBe("playing");
});

it("does not call a child stuck for the misses that placement looks for", () => {
  const history = answered("wr wr wr wr r");
  const prompts = history.prompts.map((prompt) => ({ ...prompt, placement: true }));
  expect(standing(history)).not.toEqual(standing({ ...history, prompts }));
  expect(standing({ ...history, prompts })).toEqual(standing(answered("r r r r r")));
});
