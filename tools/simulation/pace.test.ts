import { expect, test } from "vitest";
import { gameOf, PRESETS } from "@/lib/games";
import { paceOf } from "./pace/measure";

test.each(PRESETS)(
  "$name has no idle tap but its first Roll, and a child alone waits little",
  ({ game: id, rules }) => {
    const game = gameOf(id);
    const alone = paceOf(game, rules, false, 5);
    expect(alone.idleTaps).toBe(game.soloOnly ? 0 : alone.games);
    expect(alone.waitMs / alone.questions).toBeLessThan(2000);
    if (!game.soloOnly) expect(paceOf(game, rules, true, 5).idleTaps).toBeLessThanOrEqual(5);
  },
);
