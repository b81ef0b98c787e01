// Every name here is made up.
import { describe, expect, it } from "vitest";
import { readPastedNames } from "./read-roster";
import type { ReadOptions } from "./types";

const read = (text: string, options?: ReadOptions) =>
  readPastedNames(text, options).students.map(({ person }) => `${person.givenName}|${person.familyName}`);
const notes = (text: string) => readPastedNames(text).notes.join();

const [INES, TOM, WREN, KIM] = ["Inés|Vega", "Tom|Oduya", "Wren|Fox", "Kim|Lee"];

describe("the recipients of an email", () => {
  it.each([
    ["mixed separators", "Inés Vega <i@s.example>, Tom Oduya <t@s.example>; Wren Fox <w@s.example>"],
    ["last names first", "Vega, Inés <i@s.example>; Oduya, Tom <t@s.example>; Fox, Wren <w@s.example>;"],
    ["quotation marks", `To: "Vega, Inés" <i@s.example>, 'Tom Oduya' <t@s.example>, Wren Fox<w@s.example>`],
    ["a wrapped line", "Inés Vega <i@s.example>, Tom\n Oduya <t@s.example>, Wren Fox\n <w@s.example>"],
    ["a line each", "Vega, Inés <i@s.example>\nOduya, Tom <t@s.example>\nWren Fox"],
    [
      "unbreakable spaces",
      "Inés\u00a0Vega\u00a0<i@s.example>,\u00a0Tom Oduya\u00a0<t@s.example>;\u00a0Wren Fox",
    ],
    ["square brackets", "Inés Vega [mailto:i@s.example]; Tom Oduya [t@s.example]; Wren Fox"],
    ["round brackets", "Inés Vega (i@s.example), Tom Oduya (t@s.example), Wren Fox"],
  ])("are read with %s", (_, text) => expect(read(text)).toEqual([INES, TOM, WREN]));

  it("names an address that has no name", () => {
    const text = "Inés Vega <i@s.example>, t@s.example";
    expect(read(text)).toEqual([INES]);
    expect(readPastedNames(text).skipped).toEqual([
      { line: 2, name: "t@s.example", reason: "an email address with no name" },
    ]);
  });
});

describe("last names in capitals", () => {
  it.each([
    ["VEGA Inés\nDE LA PEÑA Ana Sofía\nNG Tom", ["Inés|VEGA", "Ana Sofía|DE LA PEÑA", "Tom|NG"]],
    ["1. McNAB Wren\n2. van DIJK Jan\n3. O’DEA-LEE Kim", ["Wren|McNAB", "Jan|van DIJK", "Kim|O’DEA-LEE"]],
    ["Name;ID\nInés VEGA RUIZ;1\nAna Sofía PEÑA;2", ["Inés|VEGA RUIZ", "Ana Sofía|PEÑA"]],
    ["Nom Prénom\nVEGA Inés\nODUYA Tom", ["Inés|VEGA", "Tom|ODUYA"]],
    ["DE LA PEÑA\tAna\nDA COSTA\tTom", ["Ana|DE LA PEÑA", "Tom|DA COSTA"]],
    ["TJ Hart\nAJ Reed\nLeo Hart III", ["TJ|Hart", "AJ|Reed", "Leo|Hart III"]],
    ["INÉS VEGA\nTOM ODUYA", ["INÉS|VEGA", "TOM|ODUYA"]],
  ])("are found in %j", (text, names) => expect(read(text)).toEqual(names));

  it("are said in a note, and give way to the teacher's choice", () => {
    expect(notes("VEGA Inés\nODUYA Tom")).toMatch(/capitals are taken as the last name/);
    expect(notes("Wren Fox\nKim Lee\nODUYA Tom")).toMatch(/Check “ODUYA Tom”/);
    expect(notes("LI Wei\nNG Tom")).toMatch(/Check “LI Wei”/);
    expect(read("TOM Oduya", { nameOrder: "givenFirst" })).toEqual(["TOM|Oduya"]);
  });
});

describe("lists side by side", () => {
  it.each([
    ["groups", "Girls\tBoys\nInés Vega\tWren Fox\nTom Oduya\tKim Lee"],
    [
      "a title, commas and a gap",
      "Our class,,\nRed team,,Blue team\nInés Vega,,Wren Fox\nTom Oduya,,Kim Lee",
    ],
    ["headings it does not know", "Owls;Foxes\nInés Vega;Wren Fox\nTom Oduya;Kim Lee"],
    ["a space after each comma", "Boys, Girls\nInés Vega, Wren Fox\nTom Oduya, Kim Lee"],
    ["a further column", "Boys,Notes,Girls\nInés Vega,new,Wren Fox\nTom Oduya,,Kim Lee"],
    ["an empty list", "Boys,Girls\n,Inés Vega\n,Tom Oduya\n,Wren Fox\n,Kim Lee"],
    ["no headings", "Inés Vega\tWren Fox\nTom Oduya\tKim Lee"],
    ["spaces", "Inés Vega     Wren Fox\nTom Oduya     Kim Lee"],
    ["numbers", "1\tInés Vega\t3\tWren Fox\n2\tTom Oduya\t4\tKim Lee"],
    ["one much longer", "Boys\tGirls\nInés Vega\tTom Oduya\n\tWren Fox\n\tKim Lee"],
    ["repeated headings", "No,First,Last,,No,First,Last\n1,Inés,Vega,,3,Wren,Fox\n2,Tom,Oduya,,4,Kim,Lee"],
  ])("are all read, with %s", (_, text) => {
    expect(read(text)).toEqual([INES, TOM, WREN, KIM]);
    expect(notes(text)).toMatch(/2 lists stand side by side/);
    expect(new Set(readPastedNames(text).students.map(({ line }) => line)).size).toBe(4);
  });

  it("say so when the second is too doubtful to read", () => {
    expect(notes("Inés Vega\tWren\nTom Oduya\tKim Lee")).toMatch(/Column 2 is not read/);
  });

  it("may hold nobody", () => {
    expect(readPastedNames("Boys,Girls").problem).toMatch(/headings but no students/);
  });

  it("may be of first names", () => {
    expect(read("Boys\tGirls\nTom\tInés\nKim\tWren")).toEqual(["Tom|", "Kim|", "Inés|", "Wren|"]);
  });

  it.each([
    "Room 9\tRoom 10\nInés Vega\tWren Fox\nTom Oduya",
    "Room 9,,Room 10,\nID,Name,ID,Name\n71,Inés Vega,73,Wren Fox\n72,Tom Oduya,,",
  ])("may be two classes: %j", (text) => {
    expect(read(text, { className: "Room 9" })).toEqual([INES, TOM]);
    expect(read(text, { className: "Room 10" })).toEqual([WREN]);
  });

  it.each([
    ["a parent", "Inés Vega\tRosa Vega\nTom Oduya\tJoy Oduya"],
    [
      "a parent under headings",
      "Student,,Parent,\nFirst,Last,First,Last\nInés,Vega,Al,Ash\nTom,Oduya,Jo,Bell",
    ],
    ["a class and its teacher", "Inés Vega\tRoom A\tMrs Bell\nTom Oduya\tRoom B\tMr Ash"],
    ["the teacher", "Inés Vega\tAl Ash\nTom Oduya\tAl Ash"],
  ])("are not seen in a child beside %s", (_, text) => expect(read(text)).toEqual([INES, TOM]));

  it("are one table when the teacher says where its headings are", () => {
    expect(read("Inés Vega\tAl Ash\nTom Oduya\tJo Bell", { headerLine: 0 })).toEqual([INES, TOM]);
  });

  it("may stand one under another", () => {
    expect(read("Girls\nInés Vega\nBoys\nTom Oduya")).toEqual([INES, TOM]);
  });
});

describe("a status", () => {
  const list = (heading: string, [here, gone, alsoGone]: string[]) =>
    `Name;${heading}\nInés Vega;${here}\nWren Fox;${gone}\nKim Lee;${alsoGone}`;

  it.each([
    ["Enroll_Status", ["0", "1", "-1"]],
    ["Enrollment status", ["0.0", "2,00", "3.0E+00"]],
    ["Active", ["1", "0", "N"]],
    ["Withdrawn", ["No", "Yes", "1"]],
    ["Status", ["A", "I", "W"]],
  ])("is read by its heading, %s", (heading, values) => expect(read(list(heading, values))).toEqual([INES]));

  it("skips nobody for numbers that could mean either, and says so", () => {
    const text = list("Status", ["0", "1", "1"]);
    expect(read(text)).toEqual([INES, WREN, KIM]);
    expect(notes(text)).toMatch(/“Status” holds numbers that do not say who has left/);
  });
});

describe("a preferred name", () => {
  const called = (text: string) => readPastedNames(text).students.map(({ person }) => person.nickname);

  it.each([
    "Preferred Name,Legal First Name,Last Name\nTom,Thomas,Oduya\n,Inés,Vega\nWren,Wren,Fox",
    "Name,Goes by\nThomas Oduya,Tom Oduya\nInés Vega,N/A\nWren Fox,WREN",
    "First name (preferred),First name (legal),Surname\nTom,Thomas,Oduya\n-,Inés,Vega\n,Wren,Fox",
  ])("is kept beside the first name: %j", (text) => {
    expect(read(text)).toEqual(["Thomas|Oduya", INES, WREN]);
    expect(called(text)).toEqual(["Tom", undefined, undefined]);
  });

  it("is the first name when there is no other", () => {
    expect(read("Preferred name,Last name\nTom,Oduya")).toEqual([TOM]);
  });
});

it.each([
  ["sourcedId,username,givenName,familyName,password,activeDirectoryMatchId\n7,w,Wren,Fox,,", true],
  ["SIS ID,First Name,Last Name,Teacher Number\n7,Wren,Fox,3", true],
  ["sourcedId,username,givenName,familyName,role\n7,w,Wren,Fox,student", false],
  ["SIS ID,First Name,Last Name,Username,Student Number\n7,Wren,Fox,w,3", false],
])("knows whether a file may hold adults that it cannot tell: %j", (text, mayHoldAdults) => {
  expect(readPastedNames(text).mayHoldAdults).toBe(mayHoldAdults);
});
