import { amountInWords, counted, DICE_WORDS, SEATING_WORDS, stagesInWords } from "@/components/teach/words";
import { formatDay } from "@/lib/calendar/days";
import { gameOf, presetOf } from "@/lib/games";
import type { AssignmentProgress } from "@/lib/server/assignments/assignment-progress";
import type { AssignmentSummary } from "@/lib/server/assignments/summary";
import { LAST_STAGE } from "@/lib/tutor/stages";

/** The preset's or the game's name. An assignment with no title of its own has this as its title. */
export function gameNameOf({ game, preset }: AssignmentSummary): string {
  return (presetOf(preset ?? "") ?? gameOf(game)).name;
}

function ownRulesInWords({ game: id, rules }: AssignmentSummary): string {
  const game = gameOf(id);
  const walk = game.walk?.(game.start(game.rulesSchema.parse(rules), 1, 0));
  if (!walk) return "Your own rules";
  return `${walk.planned} stones from ${walk.stages.length === LAST_STAGE ? "every stage" : stagesInWords(walk.stages)}`;
}

/** "2 games · Whole class · Due Fri, Mar 6". */
export function describeAssignment(assignment: AssignmentProgress): string {
  const { title, preset, wholeClass, students, seating, dice, games, status, startsOn, dueOn } = assignment;
  const isGame = assignment.minutes === null;
  return [
    isGame && title !== gameNameOf(assignment) && gameNameOf(assignment),
    isGame && !preset && ownRulesInWords(assignment),
    amountInWords(assignment),
    wholeClass ? "Whole class" : counted(students.length, "student"),
    seating && SEATING_WORDS[seating],
    dice !== "fair" && DICE_WORDS[dice],
    status === "upcoming" && startsOn && `Starts ${formatDay(startsOn)}`,
    dueOn && `${games ? "Due" : "Until"} ${formatDay(dueOn)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function completionInWords({ students, games, status }: AssignmentProgress): string {
  const done = students.filter(({ complete }) => complete).length;
  return `${done} of ${students.length} done${games ? "" : status === "closed" ? " every day" : " today"}`;
}
