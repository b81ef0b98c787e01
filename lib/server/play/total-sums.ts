import { PARTS } from "@/lib/tutor/question";
import { Prisma } from "../generated/client";

const overParts = (count: "Asked" | "Right"): Prisma.Sql =>
  Prisma.raw(`sum(${PARTS.map((part) => `"${part}${count}"`).join(" + ")})`);

/** Sums of `DailyTotal` rows over all the parts. A query that is plain text takes their `sql`. */
export const SUM_ASKED = overParts("Asked");
export const SUM_RIGHT = overParts("Right");
