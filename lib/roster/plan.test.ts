import fc from "fast-check";
import { expect, it } from "vitest";
import { planImport } from "./plan";
import { readPastedNames } from "./read-roster";

const NOBODY = {
  nickname: null,
  externalId: null,
  canvasId: null,
  canvasLogin: null,
  section: null,
  removed: false,
};
const student = (id, givenName, familyName, more = {}) => ({ ...NOBODY, id, givenName, familyName, ...more });
const plan = (text, enrolled = [], answers = {}) => planImport(readPastedNames(text), enrolled, answers);
const actions = (...given) => plan(...given).entries.map(({ action }) => action);

it("adds new names and leaves known ones alone, whatever their capitals and accents", () => {
  expect(actions("INES VEGA\nTom Oduya", [student("a", "Inés", "Vega")])).toEqual(["keep", "add"]);
});

it("gives an ID to the one student of that name", () => {
  expect(plan("Name,ID\nInés Vega,071", [student("a", "Inés", "Vega")]).updates).toEqual([
    { id: "a", changes: { externalId: "071" } },
  ]);
});

it("follows a change of last name by the ID", () => {
  const { entries, updates } = plan("Name,ID\nInés Soto,48207", [
    student("a", "Inés", "Vega", { externalId: "48207" }),
  ]);
  expect(updates).toEqual([{ id: "a", changes: { givenName: "Inés", familyName: "Soto" } }]);
  expect(entries[0].why).toBe("Was Inés Vega");
});

it("asks before giving a student's ID, and so their work, to another name", () => {
  const enrolled = [student("a", "Inés", "Vega", { externalId: "7" })];
  expect(actions("Name,ID\nTom Vega,7", enrolled)).toEqual(["ask"]);
  expect(actions("Name,ID\nTom Vega,7", enrolled, { 2: "skip" })).toEqual(["skip"]);
  expect(actions("Name,ID\nTom Vega,7", enrolled, { 2: "a" })).toEqual(["update"]);
});

it("keeps the zeros that a spreadsheet dropped from an ID", () => {
  expect(actions("Name,ID\nInés Vega,71", [student("a", "Inés", "Vega", { externalId: "0071" })])).toEqual([
    "keep",
  ]);
});

it("keeps namesakes with different IDs as two children", () => {
  expect(actions("Name,ID\nKim Lee,1\nKim Lee,2")).toEqual(["add", "add"]);
  const enrolled = [student("a", "Kim", "Lee", { externalId: "1" })];
  expect(actions("Name,ID\nKim Lee,1\nKim Lee,2", enrolled)).toEqual(["keep", "add"]);
  expect(actions("Name,ID\nKim Lee,2", enrolled)).toEqual(["ask"]);
});

it("asks about a name that is listed twice with no IDs", () => {
  expect(actions("Kim Lee\nKim Lee")).toEqual(["add", "ask"]);
  expect(plan("Kim Lee\nKim Lee", [], { 2: "add" }).additions).toHaveLength(2);
  expect(plan("Kim Lee\nKim Lee", [], { 2: "skip" }).additions).toHaveLength(1);
  expect(actions("Kim Lee\nKim Lee", [student("a", "Kim", "Lee"), student("b", "Kim", "Lee")])).toEqual([
    "keep",
    "keep",
  ]);
});

it("asks which namesake an ID belongs to, and gives no student two lines", () => {
  const [text, enrolled] = ["Name,ID\nKim Lee,1\nKim Lee,2", [student("a", "Kim", "Lee")]];
  expect(actions(text, enrolled)).toEqual(["ask", "ask"]);
  expect(actions(text, enrolled, { 2: "a", 3: "a" })).toEqual(["update", "add"]);
});

it("asks whether a full name is the student known by a first name alone", () => {
  expect(actions("Wren Fox", [student("a", "Wren", "")])).toEqual(["ask"]);
});

it("does not bring back a removed student", () => {
  const [entry] = plan("Inés Vega", [student("a", "Inés", "Vega", { removed: true })]).entries;
  expect(entry).toMatchObject({ action: "skip", why: expect.stringContaining("Was removed") });
});

it("lets the teacher overrule a line taken for a heading", () => {
  expect(actions("Sam School")).toEqual(["skip"]);
  expect(actions("Sam School", [], { 1: "student" })).toEqual(["add"]);
});

it("ignores an answer that was not offered", () => {
  expect(plan("Tom Oduya", [student("a", "Inés", "Vega")], { 1: "a" })).toMatchObject({ updates: [] });
});

it("finds nothing to do in a list that was just imported", () => {
  const line = fc.tuple(fc.constantFrom("Kim Lee", "KIM LEE", "Kim", "Tom Oduya", "Inés Vega"), fc.boolean());
  const imported = fc.property(fc.array(line, { minLength: 1 }), (lines) => {
    const text = ["Name,ID", ...lines.map(([name, hasId], n) => `${name},${hasId ? n + 100 : ""}`)].join(
      "\n",
    );
    const { additions } = plan(text, [], Object.fromEntries(lines.map((_, n) => [n + 2, "add"])));
    expect(additions).toHaveLength(lines.length);
    const enrolled = additions.map((person, n) => ({ ...NOBODY, ...person, id: `s${n}` }));
    expect(new Set(actions(text, enrolled))).toEqual(new Set(["keep"]));
  });
  fc.assert(imported, { seed: 5, numRuns: 100 });
});
