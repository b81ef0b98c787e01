// Prints the figures in docs/mistakes.md.
import { presetOf } from "@/lib/games";
import { MISTAKES, type Mistake } from "@/lib/tutor/mistakes";
import { percent, row } from "./table";
import { GUESSERS, PLANTED, questionsOf, shareGivenACause, sharesFound, STRAY_SHARE } from "./wrong-answers";

const CHILDREN = 400;

const PRESETS = [
  "make5",
  "firstSevens",
  "classicSevens",
  "yacht",
  "addingStones",
  "addingStonesPast10",
  "takeAwayStones",
  "timesStones",
];

const games = PRESETS.map((preset) => questionsOf(preset));
row("Guesser", ...PRESETS.map((preset) => presetOf(preset)?.name ?? preset));
for (const [name, child] of Object.entries(GUESSERS)) {
  const shares = games.map((questions) =>
    questions.some((question) => child(question, () => 0.5))
      ? [15, 40].map((wrong) => percent(shareGivenACause(child, questions, wrong, CHILDREN))).join(" / ")
      : "",
  );
  row(name, ...shares);
}

function printPlanted(mistake: Mistake, preset: string, rules?: object): void {
  const questions = questionsOf(preset, rules);
  const [pure, withGuesses] = [0, STRAY_SHARE].map((share) =>
    sharesFound(mistake, questions, CHILDREN, share),
  );
  if (pure && withGuesses)
    row(mistake, preset, percent(pure.found), percent(withGuesses.found), percent(withGuesses.other));
}

row("Planted mistake", "Preset", "Found", "Found among guesses", "Given another cause");
for (const mistake of MISTAKES) printPlanted(mistake, PLANTED[mistake].preset, PLANTED[mistake].rules);
for (const preset of ["make5", "firstSevens"]) {
  printPlanted("groupTooBig", preset);
  printPlanted("groupTooSmall", preset);
}
