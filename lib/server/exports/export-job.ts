import { z } from "zod";
import { daySchema } from "@/lib/calendar/days";
import type { Member } from "../students/membership";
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
  /** Any day of the one week that the file of weeks is to hold. */
  week: daySchema.optional(),
  /** Narrows a file to one child. */
  student: z.guid("That is not a student’s id.").toLowerCase().optional(),
});

export type ExportChoices = z.infer<typeof exportSchema>;

export interface ExportJob extends ExportChoices {
  classId: string;
  timeZone: string;
  students: Member[];
}
