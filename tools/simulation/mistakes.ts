// Prints the figures in docs/mistakes.md.
import { MISTAKES, type Mistake } from "@/lib/tutor/diagnose";
import { GUESSERS, PLANTED, questionsOf, shareGivenACause, sharesFound, STRAY_SHARE } from "./wrong-answers";

const CHILDREN = 400;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

const games = ["make5", "firstSevens", "classicSevens", "yacht"].map((preset) => questionsOf(preset));
row("Guesser", "Make 5", "First Sevens", "Classic Sevens", "Yacht");
for (const [name, child] of Object.entries(GUESSERS)) {
  const shares = games.map((questions) =>
    questions.some((question) => child(question, () => 0.5))
      ? [15, 40].map((wrong) => percent(shareGivenACause(child, questions, wrong, CHILDREN))).join(" / ")
      : "",
  );
  row(name, ...shares);
}

function plant(mistake: Mistake, preset: string, rules?: object): void {
  const questions = questionsOf(preset, rules);
  const [alone, astray] = [0, STRAY_SHARE].map((share) => sharesFound(mistake, questions, CHILDREN, share));
  if (alone && astray)
    row(mistake, preset, percent(alone.found), percent(astray.found), percent(astray.other));
}

row("Planted mistake", "Preset", "Found", "Found among guesses", "Given another cause");
for (const mistake of MISTAKES) plant(mistake, PLANTED[mistake].preset, PLANTED[mistake].rules);
for (const preset of ["make5", "firstSevens"]) {
  plant("groupTooBig", preset);
  plant("groupTooSmall", preset);
}
