// Prints the table of taps and waits in docs/garden.md. Usage: npm run simulate:pace
import { gameOf, PRESETS } from "@/lib/games";
import { paceOf } from "./pace/measure";
import { row } from "./table";

const GAMES = 200;

row("Preset", "Choices", "Idle taps", "Seconds", "With Pip: choices", "Idle taps", "Seconds");
row(...Array<string>(7).fill("---"));
for (const { name, game: id, rules } of PRESETS) {
  const game = gameOf(id);
  const cells = [false, true].flatMap((withBot) => {
    if (withBot && game.soloOnly) return ["", "", ""];
    const { questions, choices, idleTaps, waitMs } = paceOf(game, rules, withBot, GAMES);
    return [choices, idleTaps, waitMs / 1000].map((total) => (total / questions).toFixed(2));
  });
  row(name, ...cells);
}
