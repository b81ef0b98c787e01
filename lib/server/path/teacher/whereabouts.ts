import { concernOf, standingOf, type Concern, type Standing } from "@/lib/path/standing";
import type { StoredPath } from "../read-path";

export interface Whereabouts {
  /** Null until the child takes a stone on the path or a teacher gives them a stage. */
  standing: Standing | null;
  concern: Concern | null;
}

export function whereaboutsOf(path: StoredPath): Whereabouts {
  const started = path.days.length > 0 || path.place.stage !== null;
  return started
    ? { standing: standingOf(path), concern: concernOf(path) }
    : { standing: null, concern: null };
}
