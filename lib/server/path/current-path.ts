import { isDeepStrictEqual } from "node:util";
import type { Place } from "@/lib/path/child";
import { placeOnReturn, settlePlace } from "@/lib/path/place";
import { prepared } from "../platform/database/prepared";
import { readPath, type StoredPath } from "./read-path";

/** False if a teacher, or another device, changed the place since it was read. */
async function storePlace(studentId: string, place: Place, revision: number | null): Promise<boolean> {
  const stored = await prepared(
    "store_place",
    `INSERT INTO "PathPlace" AS own ("studentId", stage, reason, since, held)
    SELECT id, $2, $3, $4, $5 FROM "Student" WHERE id = $1 FOR KEY SHARE
    ON CONFLICT ("studentId") DO UPDATE SET stage = $2, reason = $3, since = $4, held = $5, revision = own.revision + 1
    WHERE own.revision = $6 RETURNING stage`,
    [studentId, place.stage, place.reason, place.since, place.held, revision],
  );
  return stored.length > 0;
}

/** The child's path, once they have been placed, moved on or moved back as their work now calls for. */
export async function currentPath(studentId: string, now: Date): Promise<StoredPath> {
  for (;;) {
    const path = await readPath(studentId, now);
    // Only now that the child is back, so that teachers' pages keep their stage through the summer.
    const place = settlePlace({ ...path, place: placeOnReturn(path) });
    if (isDeepStrictEqual(place, path.place) || (await storePlace(studentId, place, path.revision)))
      return { ...path, place };
  }
}
