import { expect, test } from "vitest";
import { otherSeatings, planOf } from "./plan";

const assignment = (id: string, fields = {}) => ({ id, seatings: ["solo"], complete: false, ...fields });
const table = (id: string, fields = {}) => ({ id, assignmentId: null, awaited: false, ...fields });
const plan = (assignments, tables = []) => planOf({ paused: false, assignments, tables });

test("a table where classmates wait comes before any assignment", () => {
  const { next, toDo } = plan([assignment("homework")], [table("own"), table("seated", { awaited: true })]);
  expect(next.table.id).toBe("seated");
  expect(toDo).toMatchObject([{ key: "homework" }]);
});

test("a game left with some friends leaves the way open to play with others, unless they are waiting", () => {
  const ways = (fields) =>
    otherSeatings({ seatings: ["solo", "sharedDevice"], table: fields && table("t", fields) });
  expect(ways({ seating: "sharedDevice" })).toEqual(["solo", "sharedDevice"]);
  expect(ways({ seating: "sharedDevice", awaited: true })).toEqual([]);
  expect([ways({ seating: "solo" }), ways(undefined)]).toEqual([["sharedDevice"], ["sharedDevice"]]);
});

test("an assignment comes before free play, and goes on at its unfinished game", () => {
  const { next, unfinished } = plan(
    [assignment("a")],
    [table("free"), table("begun", { assignmentId: "a" })],
  );
  expect(next).toMatchObject({ key: "a", table: { id: "begun" } });
  expect(unfinished).toMatchObject([{ key: "free" }]);
});

test("the big button is never something done, not asked for today, or waiting for the teacher", () => {
  const { next, toDo, done } = plan([
    assignment("done", { complete: true }),
    assignment("weekend", { dayOff: true }),
    assignment("seated", { seatings: [] }),
  ]);
  expect(next).toBeNull();
  expect([toDo.length, done.length]).toEqual([2, 1]);
});

test("a game left open when the day's questions were done can still be finished", () => {
  const { next } = plan([assignment("a", { complete: true })], [table("begun", { assignmentId: "a" })]);
  expect(next.table.id).toBe("begun");
});

test("a game of an assignment that has closed can be finished, but is not the big button", () => {
  const { next, unfinished } = plan([], [table("old", { assignmentId: "closed", awaited: true })]);
  expect(next).toBeNull();
  expect(unfinished).toMatchObject([{ key: "old" }]);
});

test("the server, not an unfinished table, decides what is next on the path", () => {
  const path = assignment("path", { path: { next: "stones", games: [] } });
  const { next, unfinished } = plan([path], [table("yesterday's game", { assignmentId: "path" })]);
  expect([next.key, next.table, unfinished]).toEqual(["path", undefined, []]);
});

test("once the path's day is done, nothing is offered as the next thing to do", () => {
  const path = assignment("path", { complete: true, path: { next: "done", games: [] } });
  expect(plan([path], [table("waiting", { assignmentId: "path" })])).toMatchObject({
    next: null,
    done: [],
    unfinished: [{ key: "waiting" }],
  });
});
