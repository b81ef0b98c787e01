// Filters live in the address, so that a figure can link to its prompts and a view can be bookmarked.
import { z } from "zod";
import { FACT_PATTERN } from "@/lib/tutor/facts";
import { MISTAKES } from "@/lib/tutor/mistakes";
import { PROMPT_KINDS } from "@/lib/tutor/prompts";
import { SKILLS } from "@/lib/tutor/skills";
import { PART_CHOICES } from "./accuracy";

const id = z.guid().toLowerCase();
const day = z.iso.date().refine((date) => date >= "2000" && date < "3000");

const reportFilter = z.object({
  game: z.string().regex(/^\w{1,40}$/),
  /** One assignment, all assigned work, or free play. */
  assignment: z.union([id, z.enum(["assigned", "free"])]),
  dice: z.enum(["fair", "practice", "real"]),
  from: day,
  to: day,
});

const promptFilter = reportFilter.extend({
  student: id,
  part: z.enum(PART_CHOICES),
  kind: z.enum(PROMPT_KINDS),
  skill: z.enum(SKILLS),
  fact: z.string().regex(FACT_PATTERN).transform(Number),
  mistake: z.enum(MISTAKES),
  /** `missed` leaves out first-try rights; `level` keeps only the prompts that a skill's level rests on. */
  only: z.enum(["missed", "level"]),
});

export type ReportFilter = Partial<z.output<typeof reportFilter>>;
export type PromptFilter = Partial<z.output<typeof promptFilter>>;
export type SearchParams = Record<string, string | string[] | undefined>;

export interface Reading<F> {
  filter: F;
  /** A sentence about whatever could not be used. */
  problem: string | null;
}

function read<F extends ReportFilter>(shape: Record<string, z.ZodType>, params: SearchParams): Reading<F> {
  const results = Object.entries(shape)
    .filter(([name]) => params[name])
    .map(([name, schema]) => ({ name, ...schema.safeParse(params[name]) }));
  const filter = Object.fromEntries(
    results.filter(({ success }) => success).map(({ name, data }) => [name, data]),
  ) as F;
  const unread = results.filter(({ success }) => !success).map(({ name }) => `“${name}”`);
  if (unread.length > 0) {
    return {
      filter,
      problem: `This page leaves out what it could not read in its address: ${unread.join(", ")}.`,
    };
  }
  const backwards = filter.from && filter.to && filter.from > filter.to;
  return {
    filter,
    problem: backwards ? "The first date is after the last, so nothing lies between them." : null,
  };
}

export function readReportFilter(params: SearchParams): Reading<ReportFilter> {
  return read(reportFilter.shape, params);
}

export function readPromptFilter(params: SearchParams): Reading<PromptFilter> {
  return read(promptFilter.shape, params);
}

export interface Choice {
  value: string;
  label: string;
}

export interface FilterChoices {
  games: Choice[];
  assignments: Choice[];
  /** Each value is the first day of a period that runs until now. */
  dates: Choice[];
}
