import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { gradeOf } from "./fields";
import { BIRTH_DATE, filesOf, FORMATS, PASSWORD } from "./made-up-exports";
import { readExport } from "./read-export";
import { MAX_EXPORT_ROWS, MAX_EXPORT_UNPACKED_BYTES } from "./types";

const ANA = { id: "71", givenName: "Ana", familyName: "López" };
const BEN = { id: "72", givenName: "Ben", familyName: "Okafor" };
const SCHOOL = [
  { id: "a", name: "Room 1", grade: "01", teacher: "kim", children: [ANA, BEN] },
  { id: "b", name: "Support", grade: "01", teacher: "lee", children: [BEN] },
];
const EXPECTED = [
  ["Room 1", "1", ["kim@school.example"], ["Ana López 71", "Ben Okafor 72"]],
  ["Support", "1", ["lee@school.example"], ["Ben Okafor 72"]],
];

const read = (files) => readExport(files, { today: "2026-10-01" });
const zipOf = (files, folder = "") => [
  {
    name: "export.zip",
    bytes: zipSync(Object.fromEntries(files.map(({ name, bytes }) => [folder + name, bytes]))),
  },
];
const summary = ({ classes, students, teachers }) =>
  classes.map((group) => [
    group.name,
    group.grade,
    [...group.teachers.keys()].map((id) => teachers.get(id).email),
    [...group.studentIds]
      .map((id) => students.get(id))
      .map((each) => `${each.givenName} ${each.familyName} ${each.externalId}`),
  ]);
const oneRoster = (changes) => filesOf({ ...FORMATS["OneRoster 1.1"](SCHOOL), ...changes });

describe.each(Object.keys(FORMATS))("%s", (format) => {
  const files = FORMATS[format](SCHOOL);

  test("gives the classes, their teachers and children, and no password or birth date", async () => {
    const list = await read(filesOf(files));
    expect([list.format, summary(list)]).toEqual([format, EXPECTED]);
    const kept = JSON.stringify([[...list.students], [...list.teachers], list.classes, list.notes]);
    expect(kept).not.toMatch(new RegExp(`${PASSWORD}|${BIRTH_DATE}`));
  });

  test("reads the same after Excel has saved it with a byte order mark, semicolons and empty rows", async () => {
    const saved = Object.entries(files).map(([name, [header, ...rows]]) => [
      name,
      [`\uFEFF${header}`, ...rows, ",,", ""].map((line) => line.replaceAll(",", ";")),
    ]);
    expect(summary(await read(filesOf(Object.fromEntries(saved))))).toEqual(EXPECTED);
  });
});

test("a zip is read with its folder inside, and without a Mac's extra files", async () => {
  const files = oneRoster({});
  const extra = files.map(({ name }) => ({ name: `__MACOSX/._${name}`, bytes: new Uint8Array([0, 5]) }));
  expect(summary(await read(zipOf([...files, ...extra], "export/")))).toEqual(EXPECTED);
});

test("an enrollment holds from its begin date until the day before its end date", async () => {
  const list = await read(
    oneRoster({
      "enrollments.csv": [
        "classSourcedId,userSourcedId,role,beginDate,endDate",
        "a,71,student,2026-08-20,2026-10-02",
        "a,72,student,2026-08-20,2026-10-01",
        "b,71,student,2027-01-05,",
      ],
    }),
  );
  expect(list.classes.map(({ studentIds }) => [...studentIds])).toEqual([["71"], []]);
});

test.each([
  [
    { "enrollments.csv": ["classSourcedId,userSourcedId,role", "a,71,student", "a,99,student"] },
    "enrollments.csv, row 3: the user 99 is not in users.csv.",
  ],
  [
    { "enrollments.csv": ["classSourcedId,userSourcedId,role", "z,71,student"] },
    "enrollments.csv, row 2: the class z is not in classes.csv.",
  ],
  [{ "classes.csv": ["sourcedId,name", "a,Room 1"] }, "classes.csv, row 1: there is no column “title”."],
  [
    { "users.csv": ["sourcedId,givenName,familyName", "71,Ana,Lopez", "71,Ben,Okafor"] },
    "users.csv, row 3: “sourcedId” is 71, as in users.csv, row 2",
  ],
  [
    { "users.csv": ["sourcedId,givenName,familyName", `71,Ana,Lopez, Jr.,${PASSWORD}`] },
    "users.csv, row 2: it has more cells than there are headings.",
  ],
  [
    { "users.csv": ["sourcedId,givenName,familyName", "1.2E+15,Ana,Lopez"] },
    "users.csv, row 2: a spreadsheet has rounded",
  ],
  [
    { "users.csv": ["sourcedId,givenName,familyName", '71,"Ana,Lopez'] },
    "users.csv, row 2: a quotation mark is never closed.",
  ],
  [
    { "manifest.csv": ["propertyName,value", "file.users,delta"] },
    "manifest.csv, row 2: this export holds only changes",
  ],
  [{ "enrollments.csv": ["classSourcedId,userSourcedId,role"] }, "The export puts no student in any class."],
])("an error names the file, the row and the cause: %#", async (changes, message) => {
  await expect(read(oneRoster(changes))).rejects.toThrow(message);
});

test("grades are read as schools and spreadsheets write them", () => {
  const typed = ["KG", "00", "01", "1.0", "1.0E+00", "2nd", "Grade 3", "04,05", "PK", ""];
  expect(typed.map(gradeOf)).toEqual(["K", "K", "1", "1", "1", "2", "3", "4", "PK", null]);
});

test("one file of an export, by itself, asks for the rest", async () => {
  await expect(read(oneRoster({}).filter(({ name }) => name === "users.csv"))).rejects.toThrow(
    "The export has no classes.csv",
  );
});

test("a spreadsheet asks for IDs where one name may be one child or two", async () => {
  const rows = ["Name,Class,Teacher", "Ana Lopez,Room 1,Kim", "Ana Lopez,Room 2,Lee"];
  await expect(read(filesOf({ "list.csv": rows }))).rejects.toThrow(
    "list.csv, row 3: Ana Lopez is also in list.csv, row 2",
  );
});

test("too many rows, and a zip that unpacks too large, are refused", async () => {
  const rows = ["sourcedId,givenName,familyName", "1,a,b\n".repeat(MAX_EXPORT_ROWS + 1)];
  await expect(read(oneRoster({ "users.csv": rows }))).rejects.toMatchObject({ code: "tooLarge" });
  const [zip] = zipOf([{ name: "users.csv", bytes: new Uint8Array(MAX_EXPORT_UNPACKED_BYTES + 1) }]);
  await expect(read([zip])).rejects.toThrow("export.zip is larger than 60 MB unpacked.");
});
