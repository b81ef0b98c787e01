// Every name here is made up.
import fc from "fast-check";
import { expect, it } from "vitest";
import { planImport } from "./plan";
import { readPastedNames } from "./read-roster";
import { nameOf } from "./same-child";

const listOf = (lines: string[]) => readPastedNames(["Name;ID", ...lines].join("\n"));
/** Each student's id is their name in the first list. */
const classOf = (lines: string[], more = {}) =>
  listOf(lines).students.map(({ person }) => ({
    ...person,
    id: nameOf(person),
    nickname: null,
    removed: false,
    ...more,
  }));
const plan = (first: string[], second: string[], answers = {}) =>
  planImport(listOf(second), classOf(first), answers);
const actions = (first, second, answers?) => plan(first, second, answers).entries.map(({ action }) => action);

it.each([
  ["a row number that another Sam now has", ["Sam Lee;1", "Sam Wu;2"], ["Sam Abara;1", "Sam Wu;2"]],
  ["the same with longer numbers", ["Sam Lee;1001", "Sam Wu;1002"], ["Sam Abara;1001", "Sam Wu;1002"]],
  ["a longer first name", ["Ben Okafor"], ["Benjamin Okafor"]],
  ["another form of the first name", ["Bill Okafor", "Wren Fox"], ["William Okafor", "Wren Fox"]],
  ["a new last name", ["Ida Holm", "Wren Fox"], ["Ida Berg", "Wren Fox"]],
  ["a second last name", ["Ida Holm", "Wren Fox"], ["Ida Holm-Berg"]],
  ["a middle name", ["Ana Ruiz", "Wren Fox"], ["Ana Sofía Ruiz"]],
  ["an initial", ["Ida H.", "Wren Fox"], ["Ida Holm"]],
  ["a slip", ["Ida Holm", "Wren Fox"], ["Ida Hlom"]],
  ["names the other way round", ["Ida Holm", "Wren Fox"], ["Holm Ida"]],
  ["another accent", ["Thúy Tran", "Wren Fox"], ["Thủy Tran"]],
  ["another ID", ["Ida Holm;48207"], ["Ida Holm;91350"]],
  ["a twin's name with the ID", ["Dan Holm;48207"], ["Dana Holm;48207"]],
])("asks about %s, and does as it is told", (_, first, second) => {
  const [{ id }] = classOf(first);
  expect(actions(first, second)[0]).toBe("ask");
  expect(plan(first, second, { 2: id })).toMatchObject({ additions: [], entries: { 0: { chosen: id } } });
  const another = plan(first, second, { 2: "add" });
  expect(another.additions).toHaveLength(1);
  expect(another.missing).toContain(id);
  expect(another.updates.filter(({ changes }) => changes.givenName)).toEqual([]);
});

it("follows an ID that lost its zeros to a last name that grew", () => {
  expect(plan(["Ida Holm;0071"], ["Ida Holm-Berg;71"])).toMatchObject({
    additions: [],
    updates: [{ id: "Ida Holm", changes: { givenName: "Ida", familyName: "Holm-Berg" } }],
  });
});

it("takes a row number from the child who left when another child gets it", () => {
  const { updates, entries } = plan(["Sam Lee;1", "Sam Wu;2"], ["Sam Abara;1", "Sam Wu;2"], { 2: "add" });
  expect(updates).toEqual([{ id: "Sam Lee", changes: { externalId: null } }]);
  expect(entries[0].why).toBe("The ID is taken from Sam Lee");
});

it("goes by the names when the whole class has IDs of a new kind", () => {
  const names = ["Ida Holm", "Wren Fox", "Tom Oduya"];
  const numbered = (from: number) => names.map((name, at) => `${name};${from + at * 7}`);
  expect(actions(numbered(4000), numbered(9000))).toEqual(["update", "update", "update"]);
});

it("asks which namesake is which when the row numbers have shifted", () => {
  const first = ["Ida Holm;1", "Kim Lee;2", "Kim Lee;3"];
  const enrolled = classOf(first).map((student, at) => ({ ...student, id: `s${at}` }));
  const { entries } = planImport(listOf(["Al Abara;1", "Ida Holm;2", "Kim Lee;3", "Kim Lee;4"]), enrolled);
  expect(entries.map(({ action }) => action)).toEqual(["add", "update", "ask", "ask"]);
});

it.each([
  ["a newcomer who shares a first name", ["Sam Lee", "Wren Fox"], ["Sam Abara"]],
  ["a twin whose brother is listed too", ["Dan Holm"], ["Dana Holm", "Dan Holm"]],
  ["a like name with an ID of its own", ["Dan Holm;48207"], ["Dana Holm;91350"]],
])("adds %s with no question", (_, first, second) => {
  expect(actions(first, second)[0]).toBe("add");
});

it("keeps apart two children whose names differ only by an accent", () => {
  const both = ["Mia Lee", "Mía Lee"];
  expect(plan(both, ["Mía Lee;501", "Mia Lee;502"]).updates).toEqual([
    { id: "Mia Lee", changes: { externalId: "502" } },
    { id: "Mía Lee", changes: { externalId: "501" } },
  ]);
  expect(plan(both, ["Mía Lee"]).missing).toEqual(["Mia Lee"]);
  expect(actions(["Mia Lee"], ["Mía Lee", "Mia Lee"])).toEqual(["ask", "keep"]);
  expect(plan(["Mia Lee"], ["Mía Lee"]).entries).toMatchObject([{ action: "keep", why: "Stays Mia Lee" }]);
  expect(actions(["Mia Lee"], ["Mía Lee;501"], { 2: "add" })).toEqual(["add"]);
});

it("does not shorten a last name to its initial", () => {
  expect(plan(["Ida Holm"], ["Ida H."], { 2: "Ida Holm" }).updates).toEqual([]);
});

it("does not say which of two namesakes is missing when the list cannot tell", () => {
  const enrolled = classOf(["Kim Lee", "Kim Lee"]).map((each, at) => ({
    ...each,
    id: `s${at}`,
    shownAs: `Kim ${at}`,
  }));
  expect(planImport(listOf(["Kim Lee"]), enrolled).missing).toEqual(["one Kim Lee"]);
});

it.each([{ removed: true }, { removed: true, moved: true }])("never renames a child who left: %o", (left) => {
  const enrolled = classOf(["Sam Lee;1"], left);
  const planned = (answers) => planImport(listOf(["Tom Oduya;1"]), enrolled, answers);
  expect(planned({}).entries).toMatchObject([{ action: "ask" }]);
  expect(planned({ 2: "Sam Lee" })).toMatchObject({ entries: [{ action: "skip" }], updates: [] });
  expect(planned({ 2: "add" }).updates).toHaveLength(left.moved ? 0 : 1);
});

it("asks about each new line of a file that may hold adults", () => {
  const users = readPastedNames(
    "sourcedId,username,givenName,familyName,email\n4100,a,Al,Ash,\n5200,i,Ida,Holm,\n6300,w,Wren,Fox,",
  );
  const planned = (answers) => planImport(users, classOf(["Wren Fox;6300"]), answers);
  expect(planned({}).entries.map(({ action }) => action)).toEqual(["ask", "ask", "keep"]);
  expect(planned({ 2: "skip", 3: "student" }).additions.map(nameOf)).toEqual(["Ida Holm"]);
});

it("plans a full class of namesakes without trying every three of them", () => {
  const numbered = (from: number) => Array.from({ length: 200 }, (_, at) => `Kim Lee;${from + at}`);
  expect(new Set(actions(numbered(1), numbered(500)))).toEqual(new Set(["ask"]));
});

it("never merges or doubles a child, whoever joins or leaves a list numbered by row", () => {
  const children = ["Sam", "Samuel", "Ida"].flatMap((given) =>
    ["Lee", "Wu", "Holm"].map((family) => `${given} ${family}`),
  );
  const someOf = fc.shuffledSubarray(children, { minLength: 1 });
  const property = fc.property(someOf, someOf, fc.constantFrom(1, 1001), (first, second, start) => {
    fc.pre(start === 1 || second.length > 1);
    const numbered = (names: string[]) => names.map((name, at) => `${name};${start + at}`);
    const asked = plan(numbered(first), numbered(second)).entries.filter(({ action }) => action === "ask");
    const truth = asked.map((entry) => [entry.line, first.includes(nameOf(entry)) ? nameOf(entry) : "add"]);
    const { additions, updates, missing } = plan(
      numbered(first),
      numbered(second),
      Object.fromEntries(truth),
    );
    const after = classOf(numbered(first)).map((each) => ({
      ...each,
      ...updates.find(({ id }) => id === each.id)?.changes,
    }));
    expect(after.map(nameOf)).toEqual(first);
    expect(additions.map(nameOf)).toEqual(second.filter((name) => !first.includes(name)));
    expect(new Set(missing)).toEqual(new Set(first.filter((name) => !second.includes(name))));
    const ids = [...after, ...additions].flatMap(({ externalId }) => externalId ?? []);
    expect(new Set(ids).size).toBe(ids.length);
  });
  fc.assert(property, { seed: 12, numRuns: 300 });
});
