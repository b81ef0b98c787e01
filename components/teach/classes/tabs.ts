export interface View {
  /** Its address under the class's. */
  path: string;
  name: string;
  /** Other pages that are shown as part of it. */
  under?: RegExp;
  writersOnly?: true;
}

export interface Tab {
  name: string;
  /** The tab leads to the first. */
  views: [View, ...View[]];
}

/** A tab for each of the teacher's jobs. */
export const TABS: Tab[] = [
  {
    name: "This week",
    views: [
      { path: "", name: "Overview", under: /^(prompts|games\/.+|students\/[^/]+)$/ },
      { path: "week", name: "Minutes and days" },
      { path: "print", name: "Print", under: /^print\/(report|scorecard)$/ },
      { path: "export", name: "Export" },
    ],
  },
  {
    name: "Lesson",
    views: [
      { path: "live", name: "Live" },
      { path: "tables", name: "Tables" },
      { path: "print/substitute", name: "For a substitute" },
    ],
  },
  {
    name: "Groups",
    views: [
      { path: "skills", name: "Small groups", under: /^print\/worksheet$/ },
      { path: "skills/mistakes", name: "Mistakes" },
      { path: "skills/facts", name: "Facts" },
    ],
  },
  {
    name: "Growth",
    views: [
      { path: "checkups", name: "Checkups and aims", under: /^(print\/checkup|students\/.+\/growth)$/ },
      { path: "skills/growth", name: "Skills and speed" },
    ],
  },
  {
    name: "Set up",
    views: [
      { path: "students", name: "Students", under: /^(import|students\/.+\/edit)$/ },
      { path: "assignments", name: "Assignments", under: /^assignments\// },
      { path: "cards", name: "Cards", writersOnly: true },
      { path: "settings", name: "Settings" },
    ],
  },
];

export function shows({ path, under }: View, open: string): boolean {
  return path === open || under?.test(open) === true;
}
