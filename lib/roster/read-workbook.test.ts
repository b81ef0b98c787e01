import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { readRosterFile } from "./read-roster";
import { MAX_UNPACKED_BYTES } from "./types";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts>
  <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`;

/** A string is a text cell; `{ stored }` is a number as Excel stores it, `padded` shown with five digits. */
function rows(table, firstRow = 1) {
  const cell = (value, place) =>
    typeof value === "string"
      ? `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`
      : `<c r="${place}" s="${value.padded ? 1 : 0}"><v>${value.stored}</v></c>`;
  return table
    .map((cells, index) => {
      const row = firstRow + index;
      return `<row r="${row}">${cells.map((value, column) => cell(value, "ABCD"[column] + row)).join("")}</row>`;
    })
    .join("");
}

function workbook(sheets, otherParts = {}) {
  const each = (write) => Object.keys(sheets).map(write).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/>${each((_, n) => `<Relationship Id="r${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": STYLES,
    ...Object.fromEntries(
      Object.values(sheets).map((xml, n) => [
        `xl/worksheets/sheet${n}.xml`,
        `<worksheet><sheetData>${xml}</sheetData></worksheet>`,
      ]),
    ),
  };
  const files = Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]));
  return zipSync({ ...files, ...otherParts }, { level: 1 });
}

it("reads IDs stored as numbers the way Excel shows them", async () => {
  const sheet = rows(
    [
      ["Name", "Student ID"],
      ["Inés Vega", { stored: "71", padded: true }],
      ["Tom Oduya", { stored: "1.23456789012E11" }],
      ["Wren Fox", { stored: "73.0" }],
      ["Kim Lee", "0074"],
    ],
    3,
  );
  const { students } = await readRosterFile(workbook({ List: sheet }));
  expect(students.map(({ line, person }) => [line, person.givenName, person.externalId])).toEqual([
    [4, "Inés", "00071"],
    [5, "Tom", "123456789012"],
    [6, "Wren", "73"],
    [7, "Kim", "0074"],
  ]);
});

it("opens the first sheet that has headings, says so, and lets another be picked", async () => {
  const list = (name) =>
    rows([
      ["First", "Last"],
      [name, "Vega"],
    ]);
  const file = workbook({
    "Read me": rows([["Exported on Monday"]]),
    Empty: "",
    "2A": list("Inés"),
    "2B": list("Tom"),
  });
  const roster = await readRosterFile(file);
  expect(roster).toMatchObject({ sheet: "2A", sheets: ["Read me", "2A", "2B"] });
  expect(roster.notes).toEqual(["The workbook has 3 sheets. This is “2A”."]);
  expect((await readRosterFile(file, { sheet: "2B" })).students[0].person.givenName).toBe("Tom");
  await expect(readRosterFile(file, { sheet: "2C" })).rejects.toThrow(/no sheet named “2C”/);
});

it("is not troubled by formatted empty rows far below the list", async () => {
  const file = workbook({ List: `${rows([["Inés Vega"]])}<row r="30000"><c r="A30000" s="1"/></row>` });
  expect((await readRosterFile(file)).students).toHaveLength(1);
});

it("refuses a stray cell far down or far right before the gap is filled in", async () => {
  await expect(readRosterFile(workbook({ List: rows([["Tom"]], 1_000_000) }))).rejects.toThrow(/20,000 rows/);
  const wide = '<row r="9000"><c r="XFD9000"><v>1</v></c></row>';
  await expect(readRosterFile(workbook({ List: wide }))).rejects.toThrow(/too many columns/);
});

it("refuses a small file that unpacks past the limit", async () => {
  const file = workbook({ List: rows([["Tom"]]) }, { "xl/big.xml": new Uint8Array(MAX_UNPACKED_BYTES) });
  await expect(readRosterFile(file)).rejects.toThrow(/50 MB unpacked/);
});

it("refuses a zip that is no workbook", async () => {
  await expect(readRosterFile(zipSync({ "word/document.xml": strToU8("<p/>") }))).rejects.toThrow(
    /not an Excel workbook/,
  );
});
