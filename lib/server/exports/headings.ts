import { db } from "../platform/db";

const GRADEBOOK_HEADINGS = [
  "Student",
  "ID",
  "SIS User ID",
  "SIS Login ID",
  "Section",
  "ID number",
  "First name",
  "Last name",
];

/**
 * Gradebooks find a column by its heading, so no two are alike. Canvas also takes a closing "(12)" for the id
 * of one of its own assignments, and drops any column with "Final Score" or the like in its heading.
 */
export function headingsOf(titles: string[]): string[] {
  const used = new Set(GRADEBOOK_HEADINGS);
  return titles.map((title) => {
    const safe = title
      .replace(/\((\d+)\)$/, "[$1]")
      .replace(/(?<=(?:Current|Final|Override) )(Score|Points|Grade)/g, (word) => word.toLowerCase());
    let heading = safe;
    for (let copy = 2; used.has(heading); copy++) heading = `${safe} #${copy}`;
    used.add(heading);
    return heading;
  });
}

/** By assignment id, oldest first. Named among all of the class's, so that every file uses the same heading. */
export async function assignmentHeadings(classId: string): Promise<Map<string, string>> {
  const assignments = await db().assignment.findMany({
    where: { classId },
    select: { id: true, title: true },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  const headings = headingsOf(assignments.map(({ title }) => title));
  return new Map(assignments.map(({ id, title }, index) => [id, headings[index] ?? title]));
}
