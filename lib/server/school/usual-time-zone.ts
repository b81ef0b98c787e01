import { getLocalTimeZone } from "@internationalized/date";
import { db } from "../platform/db";

/** That of most classes, or with none, this computer's. */
export async function usualTimeZone(): Promise<string> {
  const [most] = await db().class.groupBy({
    by: "timeZone",
    orderBy: { _count: { timeZone: "desc" } },
    take: 1,
  });
  return most?.timeZone ?? getLocalTimeZone();
}
