import { z } from "zod";
import type { Student } from "../generated/client";
import { MARKS } from "./marks";

export const exportSchema = z.object({
  mark: z.enum(MARKS, "The mark is “accuracy” or “completion”.").default("accuracy"),
  /** Empty for all of them. */
  assignment: z
    .union(
      [z.guid().toLowerCase(), z.literal("").transform(() => undefined)],
      "That is not an assignment’s id.",
    )
    .optional(),
});

export type ExportChoices = z.infer<typeof exportSchema>;

export interface ExportJob extends ExportChoices {
  classId: string;
  timeZone: string;
  students: Student[];
}
