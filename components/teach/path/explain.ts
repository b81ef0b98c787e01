// Why a child is where they are, in a teacher's words.
import { counted, stageInWords, stagesInWords } from "@/components/teach/words";
import type { Reason } from "@/lib/path/child";
import type { Concern, Standing } from "@/lib/path/standing";
import { dayText } from "@/lib/reports/periods";
import type { StudentPlace } from "@/lib/server/path/teacher/student-path";
import { factText } from "@/lib/tutor/facts";

type Placed = Extract<Standing, { stage: number }>;
type Child = Pick<StudentPlace, "name" | "standing" | "firstStage" | "lastStage">;

function arrival(name: string, { stage, reason, since, held }: Placed): string {
  const where = `stage ${stageInWords(stage)}`;
  if (held) return `${name} is held at ${where} by a teacher`;
  const when = since ? ` on ${dayText(since)}` : "";
  const ways: Record<Reason, string> = {
    placed: `was placed at ${where}${when} by their first answers`,
    movedOn: `moved on to ${where}${when} after learning the stage before`,
    movedBack: `was moved back to ${where}${when} after days of missing at the next stage`,
    teacher: `was moved to ${where} by a teacher${when}`,
  };
  return `${name} ${ways[reason]}`;
}

function whatIsLeft({ stage, known, needed, held, daysToStay }: Placed, lastStage: number): string {
  if (stage === lastStage) return `${needed} are needed to finish the path`;
  if (known < needed) return `${needed} are needed to move on${held ? ", once the hold ends" : ""}`;
  return `that is enough to move on ${held ? "once the hold ends" : `after ${counted(daysToStay, "more day")} here`}`;
}

export function placeInWords({ name, standing, firstStage, lastStage }: Child): string {
  if (!standing) {
    return `${name} has not started the path; their first stones will find their stage, beginning at stage ${stageInWords(firstStage)}.`;
  }
  if (standing.stage === null) {
    const { since, met, probing } = standing;
    const state = since ? `is being placed again, since ${dayText(since)}` : "is still being placed";
    return `${name} ${state}: they ${met.length > 0 ? `have met ${stagesInWords(met)}, and ` : ""}are now asked facts of stage ${stageInWords(probing)}.`;
  }
  const knows = `knows ${standing.known} of its ${standing.total} facts`;
  if (standing.finished) {
    return `${name} has finished their last stage, ${stageInWords(standing.stage)}, ${knows}, and goes on with reviews and games.`;
  }
  return `${arrival(name, standing)}, and ${knows}; ${whatIsLeft(standing, lastStage)}.`;
}

/** A word or two beside a child's name. */
export const CONCERN_LABELS: Record<Concern["kind"], string> = {
  guessing: "guessing?",
  keepsMissing: "stuck",
  noHeadway: "stuck",
  movedBack: "moved back",
};

/** What was seen, and what to do about it. */
export function concernInWords(concern: Concern): string {
  switch (concern.kind) {
    case "guessing":
      return `Seems to be guessing: ${concern.hasty} of their last ${concern.stones} stones were wrong with no time to think. Ask them to say a few aloud.`;
    case "keepsMissing":
      return `Stuck: ${concern.right} of their last ${concern.stones} stones were right on the first try. Ask them to show you how they work one out.`;
    case "noHeadway": {
      const { since, newlyKnown, days, oftenMissed } = concern;
      const missed =
        oftenMissed.length > 0 ? ` They often miss ${oftenMissed.map(factText).join(", ")}.` : "";
      return `Stuck: at this stage since ${dayText(since)}, with ${counted(newlyKnown, "fact")} newly known in their last ${days} days of stones.${missed} A few minutes with you may help.`;
    }
    case "movedBack":
      return `Moved back on ${dayText(concern.since)}. Stage ${stageInWords(concern.stage + 1)} was too hard, and may need teaching before they return to it.`;
  }
}
