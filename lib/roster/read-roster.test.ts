// Every name here is made up.
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { readPastedNames, readRosterFile } from "./read-roster";
import { MAX_FILE_BYTES, MAX_ROWS, type ReadOptions, type Roster } from "./types";

const shown = ({ students }: Roster) =>
  students.map(({ person }) => `${person.givenName}|${person.familyName}|${person.externalId ?? ""}`);
const read = (text: string, options?: ReadOptions) => shown(readPastedNames(text, options));

const WITH_IDS = ["Inés|Vega|0071", "Tom|Oduya|0072"];
const WITHOUT_IDS = ["Inés|Vega|", "Tom|Oduya|"];

describe("a table with headings", () => {
  it.each([
    ["commas", "First name,Last name,Student ID\nInés,Vega,0071\nTom,Oduya,0072"],
    [
      "semicolons, a mark and CRLF",
      "\ufeffSurname;Forename;Admission No\r\nVega;Inés;0071\r\nOduya;Tom;0072\r\n",
    ],
    ["tabs and old Mac line ends", "ID\tGIVEN_NAME\tfamily-name\r0071\tInés\tVega\r0072\tTom\tOduya"],
    ["a Markdown table", "| Name | ID |\n|---|---|\n| Inés Vega | 0071 |\n| Tom Oduya | 0072 |"],
    ["Excel's separator hint", "sep=:\nName:ID\nInés Vega:0071\nTom Oduya:0072"],
    [
      "a title, details and empty rows",
      "Room 9, autumn\nTeacher Name;Mr Ash\n;;\nFirst;Last;ID\n\nInés;Vega;0071\n;;\nTom;Oduya;0072\n;;",
    ],
    ["spaces and quotes", '"Student Name", "Student #"\n"Vega, Inés", "0071"\n "Oduya, Tom" , 0072 '],
    [
      "PowerSchool's headings",
      'ID,Student_Number,LastFirst,DOB\n9,0071,"Vega, Inés",1/2/2019\n8,0072,"Oduya, Tom",3/4/2019',
    ],
    [
      "long headings",
      "Student's Legal Last Name,Student's Legal First Name (required),Local ID\nVega,Inés,0071\nOduya,Tom,0072",
    ],
    [
      "a parent's names beside the child's",
      "Parent First Name,Parent Last Name,First Name,Last Name,ID\nA,B,Inés,Vega,0071\nC,D,Tom,Oduya,0072",
    ],
    ["Spanish headings", "N°;Matrícula;Apellidos;Nombre del alumno\n1;0071;Vega;Inés\n2;0072;Oduya;Tom"],
    ["last names first, as the heading says", "Apellidos y nombre;Código\nVega Inés;0071\nOduya Tom;0072"],
    ["German headings", "Name;Vorname;ID\nVega;Inés;0071\nOduya;Tom;0072"],
    [
      "Moodle's gradebook",
      '"First name","Last name","ID number",Institution,"Email address","Course total (Real)"\nInés,Vega,0071,,i@school.example,-\nTom,Oduya,0072,,t@school.example,80',
    ],
    [
      "headings again on each page, and a total",
      "Name,ID\nInés Vega,0071\nName,ID\nTom Oduya,0072\nTotal: 2,",
    ],
    ["IDs guarded for Excel", 'Name,ID\nInés Vega,="0071"\nTom Oduya,\'0072'],
    ["separate accents and odd spaces", "Name,ID\nIne\u0301s\u00a0Vega\u200b,0071\nTom   Oduya,0072"],
    ["a repeated row", "Name,ID\nInés Vega,0071\nTom Oduya,0072\nINES VEGA,0071"],
    [
      "adults and leavers",
      "givenName,familyName,sourcedId,role,status\nAl,Ash,1,Student Teacher,active\nInés,Vega,0071,student,active\nJo,Lee,2,student,tobedeleted\nTom,Oduya,0072,Student,",
    ],
    ["headings in words it does not know", "Имя,Фамилия,Номер\nInés,Vega,0071\nTom,Oduya,0072"],
    ["no headings", "1\tInés\tVega\tF\t0071\t2019-02-01\n2\tTom\tOduya\tM\t0072\t2019-04-03"],
  ])("is read with %s", (_, text) => {
    expect(read(text)).toEqual(WITH_IDS);
    expect(readPastedNames(text).problem).toBeNull();
  });

  it("keeps an empty cell between tabs in its column", () => {
    expect(read("ID\tFirst\tLast\n\tWren\tFox\n7\tKim\t")).toEqual(["Wren|Fox|", "Kim||7"]);
  });

  it.each(["10071.0", "10,071", "10 071", "10.071,00", "1.0071E+04", "１００７１"])(
    "reads the ID %s as 10071, and says so",
    (id) => {
      const roster = readPastedNames(`Name;ID\nWren;${id}`);
      expect(shown(roster)).toEqual(["Wren||10071"]);
      expect(roster.notes).toEqual([`IDs written like “${id}” (line 2) are kept like 10071.`]);
    },
  );

  it("does not split the names under a lone heading of first names", () => {
    expect(read("First name\nAna Sofía\nTom")).toEqual(["Ana Sofía||", "Tom||"]);
  });

  it("joins two last names", () => {
    expect(read("Nombre(s),Apellido paterno,Apellido materno\nAna Sofía,Ruiz,Peña")).toEqual([
      "Ana Sofía|Ruiz Peña|",
    ]);
  });

  it("keeps other scripts, markup and formulas as they are written", () => {
    expect(read('First,Last\n明,王\nمریم,حسن\u200cزاده\n=2+2,"<i>O""Hara</i>"\nNull,True')).toEqual([
      "明|王|",
      "مریم|حسن\u200cزاده|",
      '=2+2|<i>O"Hara</i>|',
      "Null|True|",
    ]);
  });

  it("takes Canvas's own ID only from a Canvas file, and never as the school's", () => {
    const canvas = readPastedNames(
      'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (5)\n  Points Possible,,,,,10\n"Vega, Inés",88,,ivega,2B,9\n"Student, Test",99,,x,2B and 2C,',
    );
    expect(canvas.students.map(({ person }) => person)).toEqual([
      {
        givenName: "Inés",
        familyName: "Vega",
        externalId: null,
        canvasId: "88",
        canvasLogin: "ivega",
        section: "2B",
      },
    ]);
    expect(canvas.classes).toEqual([]);
    const [other] = readPastedNames("Student,ID,Section\nInés Vega,88,2B").students;
    expect(other.person).toMatchObject({ externalId: "88", canvasId: null, section: null });
  });

  it("keeps nothing but names and IDs", () => {
    const { students } = readPastedNames("Name,ID,Password,Birthdate\nInés Vega,7,hunter2,2019-02-01");
    expect(JSON.stringify(students)).not.toMatch(/hunter2|2019/);
  });

  it("follows the teacher's choice of columns and headings", () => {
    const options = { headerLine: 1, columns: { givenName: 1, familyName: 0 } };
    expect(read("Sukunimi,Etunimi\nVega,Inés\nOduya,Tom", options)).toEqual(WITHOUT_IDS);
  });
});

describe("a plain list", () => {
  it.each([
    ["one name a line", "Inés Vega\n\n  Tom Oduya  \n"],
    ["last names first", "Vega, Inés\nOduya, Tom"],
    ["numbers", "1. Inés Vega\n2) Oduya, Tom"],
    ["numbers before a tab", "1.\tInés Vega\n2.\tTom Oduya"],
    ["bullets", "• Inés Vega\n- Tom Oduya"],
    ["a heading", "Student name\nVega, Inés\nTom Oduya"],
    [
      "a title and the teacher",
      "Grade 2 class list\nTeacher: Al Ash\nMrs. Bell\nInés Vega\nTom Oduya\n2 students",
    ],
    ["emails and birthdays", "Inés Vega <ines@school.example>\nTom Oduya 3/4/2019"],
    ["a code fence", "```text\nInés Vega\nTom Oduya\n```"],
    ["a comma after each name", "Inés Vega,\nTom Oduya,"],
    ["two columns from a spreadsheet", "Inés\tVega\nTom\tOduya"],
  ])("is read with %s", (_, text) => expect(read(text)).toEqual(WITHOUT_IDS));

  it("can be one line of names", () => {
    expect(read("Inés Vega, Tom Oduya, Wren")).toEqual([...WITHOUT_IDS, "Wren||"]);
  });

  it("keeps particles and suffixes with the last name", () => {
    expect(read("Jan van der Berg\nLeo Hart Jr.\nHart, Jr., Max\nSam Reed, III")).toEqual([
      "Jan|van der Berg|",
      "Leo|Hart Jr.|",
      "Max|Hart Jr.|",
      "Sam|Reed III|",
    ]);
  });

  it("keeps two first names with a space in a column of their own", () => {
    expect(read("Ana Sofía\tRuiz\nTom\tOduya")).toEqual(["Ana Sofía|Ruiz|", "Tom|Oduya|"]);
  });

  it("takes numbered stand-ins for names", () => {
    expect(read("Student 1\nChild 101\nKid02")).toEqual(["Student|1|", "Child|101|", "Kid02||"]);
  });
});

describe("what is in doubt", () => {
  it.each([
    ["First,Last\n,Fox\nTom,Oduya", /Line 2 has no first name/],
    ["Mary Jo Park", /“Mary Jo Park” \(line 1\).*“Mary Jo”/],
    ["Inés,Vega\nTom,Oduya", /column 1 is taken as the first name/],
    ["Name,SIS ID,Student Number\nWren,1,2", /from “SIS ID”, not from “Student Number”/],
  ])("is said in a note: %s", (text, note) => {
    expect(readPastedNames(text).notes.join()).toMatch(note);
  });

  it.each([
    ["Name,ID\nInés Vega,7\nTom Oduya,7", /Line 3 gives Tom Oduya the ID 7, which line 2 gives Inés Vega/],
    ["Name,ID\nInés Vega,1.23457E+11", /Line 2 has the ID 1.23457E\+11: a spreadsheet has rounded it/],
    ["Name,ID\nVega, Inés,7", /Line 2 has more cells than there are headings/],
    ["In\ufffds Vega", /Line 1 has a letter that was lost/],
    ["x".repeat(101), /more than 100 characters/],
    ["Name,ID", /headings but no students/],
    ["1,2\n3,4", /No column of names/],
    ["Email,Grade\nines@school.example,2", /No column of names/],
  ])("stops the import with its cause: %s", (text, problem) => {
    expect(readPastedNames(text).problem).toMatch(problem);
  });

  it("names the line of a quotation mark left open", () => {
    expect(() => read('Name,ID\n"Vega, Inés,7\nTom,8')).toThrow(/on line 2 is never closed/);
  });
});

describe("several classes", () => {
  it.each([
    ["a column", "Name,Homeroom\nInés Vega,Room 9\nWren Fox,Room 10\nTom Oduya,Room 9"],
    ["titles between the names", "Room 9\nInés Vega\nTom Oduya\n\nRoom 10\nWren Fox"],
  ])("are told apart by %s", (_, text) => {
    expect(readPastedNames(text).classes).toEqual([
      { name: "Room 9", size: 2 },
      { name: "Room 10", size: 1 },
    ]);
    expect(read(text, { className: "Room 9" })).toEqual(WITHOUT_IDS);
  });
});

describe("a file", () => {
  const text = "Name\nRenée O’Dea";

  it.each(["windows-1252", "utf-16", "macintosh"] as const)(
    "in %s is refused until that is chosen",
    async (encoding) => {
      const bytes = iconv.encode(text, encoding);
      await expect(readRosterFile(bytes)).rejects.toMatchObject({
        code: "encoding",
        message: expect.stringMatching(/not UTF-8.*Choose the encoding/),
      });
      expect(shown(await readRosterFile(bytes, { encoding }))).toEqual(["Renée|O’Dea|"]);
    },
  );

  it.each(
    [
      ["", /empty/],
      ["%PDF-1.7", /PDF/],
      ["<html><table>", /web page/],
      ["PK\x03\x04 cut short", /damaged/],
      ["a\n".repeat(MAX_ROWS + 1), /more than 20,000 rows/],
      ["a".repeat(MAX_FILE_BYTES + 1), /larger than 5 MB/],
      [`Name,ID${",".repeat(5000)}`, /too many columns/],
    ].map(([content, cause]) => ({ content, cause })),
  )("is refused with its cause: $cause", async ({ content, cause }) => {
    await expect(readRosterFile(Buffer.from(content))).rejects.toThrow(cause);
  });

  it("may hold a whole school, but no class of more than 200", () => {
    const school = [
      "Name,ID,Class",
      ...Array.from({ length: MAX_ROWS - 1 }, (_, n) => `Kim Lee,${n},${n < 201 ? "Big" : n % 500}`),
    ].join("\n");
    expect(readPastedNames(school, { className: "7" }).problem).toBeNull();
    expect(readPastedNames(school, { className: "Big" }).problem).toMatch(/201 students.*at most 200/);
  });
});
