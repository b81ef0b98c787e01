// The first page's sentences: what happened, how we know, and the one thing to do about it.
import { CHECKUPS } from "@/lib/path/checkups";
import type { Concern } from "@/lib/path/standing";
import { countText } from "@/lib/reports/accuracy";
import { classAddress, growthAddress, studentAddress, withQuery } from "@/lib/reports/addresses";
import { dayText, periodText } from "@/lib/reports/periods";
import { plural, SKILL_NAMES } from "@/lib/reports/words";
import type { ChildOnPath } from "@/lib/server/path/teacher/class-path";
import type { ClassNews } from "@/lib/server/reports/class-news";
import { factText } from "@/lib/tutor/facts";
import { stageOf } from "@/lib/tutor/stages";

export interface Sentence {
  topic: "practice" | "stuck" | "guessing" | "group" | "aim" | "movedOn";
  good: boolean;
  says: string;
  evidence: string;
  action: string;
  href: string;
}

type Teller = (news: ClassNews, classId: string) => Sentence | null;

const MOST_NAMED = 3;

function listed(items: string[], most: number): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return new Intl.ListFormat("en").format(shown);
}

/** "Ana is", "Ana and Ben are", "5 children are". */
function subject(children: { name: string }[], one: string, many = one): string {
  const names = children.map(({ name }) => name);
  const who = names.length > MOST_NAMED ? `${names.length} children` : listed(names, MOST_NAMED);
  return `${who} ${names.length === 1 ? one : many}`;
}

function lookAt(children: ChildOnPath[], classId: string): Pick<Sentence, "action" | "href"> {
  const [first, second] = children;
  return first && !second
    ? { action: "See child", href: studentAddress(classId, first.id) }
    : { action: "See path", href: "#path" };
}

const stageName = ({ standing }: ChildOnPath): string =>
  standing?.stage ? stageOf(standing.stage).name : "";

/** A child who was moved back is stuck on the stage that they left. */
const stuckOn = (child: ChildOnPath): string =>
  child.concern?.kind === "movedBack" ? stageOf(child.concern.stage + 1).name : stageName(child);

const practice: Teller = ({ practice: week }, classId) => {
  if (!week) return null;
  const { missing, practiced } = week;
  const lastWeek = week.week !== "this";
  const when = week.week === "earlier" ? "in the last week of school" : `${week.week} week`;
  const others = `${practiced} did, on about ${plural(Math.round(week.days / (practiced || 1)), "day")}`;
  const names =
    missing.length > MOST_NAMED
      ? `${listed(
          missing.map(({ name }) => name),
          8,
        )}. `
      : "";
  const didNot = lastWeek
    ? subject(missing, "did not practice")
    : subject(missing, "has not practiced", "have not practiced");
  return {
    topic: "practice",
    good: missing.length === 0,
    says: `${practiced === 0 ? "Nobody practiced" : missing.length === 0 ? "Everyone practiced" : didNot} ${when}.`,
    evidence:
      practiced === 0 ? `No answers from ${periodText(week)}.` : `${names}${periodText(week)}: ${others}.`,
    action: "See week",
    href: withQuery(classAddress(classId, "week"), { week: week.from }),
  };
};

function whatWasSeen(concern: Concern | null): string {
  switch (concern?.kind) {
    case "guessing":
      return `${concern.hasty} of the last ${concern.stones} stones were wrong with no time to think`;
    case "keepsMissing":
      return `${concern.right} of the last ${concern.stones} stones right`;
    case "noHeadway":
      return concern.oftenMissed.length > 0
        ? `often misses ${listed(concern.oftenMissed.map(factText), MOST_NAMED)}`
        : `${plural(concern.newlyKnown, "new fact")} in ${concern.days} days`;
    default:
      return `kept missing, and went back a stage on ${concern ? dayText(concern.since) : ""}`;
  }
}

const stuck: Teller = ({ stuck: children }, classId) => {
  const [first, second] = children;
  if (!first) return null;
  const each = children.map((child) => `${child.name} on ${stuckOn(child)} (${whatWasSeen(child.concern)})`);
  const seen = whatWasSeen(first.concern);
  return {
    topic: "stuck",
    good: false,
    says: `${subject(children, `is stuck on ${stuckOn(first)}`, "are stuck")}.`,
    evidence: `${second ? listed(each, 2) : seen.charAt(0).toUpperCase() + seen.slice(1)}.`,
    ...lookAt(children, classId),
  };
};

const guessing: Teller = ({ guessing: children }, classId) => {
  const counts = children.flatMap(({ name, concern }) =>
    concern?.kind === "guessing" ? `${name} ${concern.hasty} of ${concern.stones}` : [],
  );
  const [first, second] = children;
  if (!first) return null;
  return {
    topic: "guessing",
    good: false,
    says: `${subject(children, "seems", "seem")} to be guessing.`,
    evidence: `${second ? `Wrong with no time to think: ${listed(counts, MOST_NAMED)}` : whatWasSeen(first.concern)}.`,
    ...lookAt(children, classId),
  };
};

/** The largest group, and of equal ones the most basic. */
const group: Teller = ({ groups }, classId) => {
  const [{ skill, members } = { skill: null, members: [] }] = groups.toSorted(
    (a, b) => b.members.length - a.members.length,
  );
  if (!skill) return null;
  const counts = members.map(
    ({ name, levels }) => `${members.length > 1 ? `${name} ` : ""}${countText(levels[skill])}`,
  );
  return {
    topic: "group",
    good: false,
    says: `${subject(members, "needs", "need")} help with ${SKILL_NAMES[skill].replace(/^(?!Yacht)./, (letter) => letter.toLowerCase())}.`,
    evidence: `Right lately: ${counts.join(", ")}.`,
    action: groups.length > 1 ? `See ${groups.length} groups` : "See group",
    href: classAddress(classId, "skills"),
  };
};

const aim: Teller = ({ aims }, classId) => {
  const below = aims.filter(({ run }) => run?.side === "below");
  const told = below.length > 0 ? below : aims;
  const [first, second] = told;
  if (!first?.run) return null;
  const children = [...new Map(told.map(({ student }) => [student.id, student])).values()];
  const { side, length } = first.run;
  return {
    topic: "aim",
    good: side === "above",
    says: `${subject(children, "is", "are")} ${side === "above" ? "ahead of" : "behind"} their aim.`,
    evidence: second
      ? `At least four results in a row are ${side} the line for ${listed(
          children.map(({ name }) => name),
          5,
        )}.`
      : `${CHECKUPS[first.aim.kind].name}: ${length} results in a row ${side} the line.`,
    action: second ? "See aims" : "See aim",
    href: second
      ? classAddress(classId, "checkups#aims")
      : growthAddress(classId, first.student.id, first.aim.id),
  };
};

const movedOn: Teller = ({ movedOn: children, since, ready }, classId) => {
  if (children.length > 0) {
    const stages = [...new Set(children.map(stageName))];
    const namesAt = (stage: string): string[] =>
      children.filter((each) => stageName(each) === stage).map(({ name }) => name);
    return {
      topic: "movedOn",
      good: true,
      says: `${subject(children, "has", "have")} moved on since ${dayText(since)}.`,
      evidence: `${stages.map((stage) => `${listed(namesAt(stage), MOST_NAMED)} to ${stage}`).join("; ")}.`,
      ...lookAt(children, classId),
    };
  }
  const members = ready.flatMap((suggestion) => suggestion.members);
  if (members.length === 0) return null;
  return {
    topic: "movedOn",
    good: true,
    says: `${subject(members, "is", "are")} ready for a harder game.`,
    evidence: `Secure in the skills of their game${
      members.length > MOST_NAMED
        ? `: ${listed(
            members.map(({ name }) => name),
            5,
          )}`
        : ""
    }.`,
    action: "Assign it",
    href: classAddress(classId, "skills#ready"),
  };
};

export function sentencesOf(news: ClassNews, classId: string): Sentence[] {
  return [practice, stuck, guessing, group, aim, movedOn].flatMap((tell) => tell(news, classId) ?? []);
}
