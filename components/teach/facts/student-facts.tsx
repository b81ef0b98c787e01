import { Check, CircleDashed, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import type { FactState } from "@/lib/path/fact-state";
import { promptsAddress } from "@/lib/reports/addresses";
import { hardestForChild, knows } from "@/lib/reports/facts";
import { dayText } from "@/lib/reports/periods";
import type { StudentPath } from "@/lib/server/path/teacher/student-path";
import { stageOf } from "@/lib/tutor/stages";
import { FactMaps, MapKey, NOT_ASKED, type Cell, type Look } from "./fact-map";
import { HardestFacts } from "./hardest-facts";

const LOOKS: Record<FactState, Look> = {
  notAsked: NOT_ASKED,
  learning: { words: "Learning", Icon: CircleDashed, tint: "bg-sun-soft text-sun-dark" },
  known: { words: "Known", Icon: Check, tint: "bg-good-soft text-good" },
  quick: { words: "Quick", Icon: Zap, tint: "bg-good text-white" },
};

interface Props extends StudentPath {
  classId: string;
  studentId: string;
  canWrite: boolean;
}

export function StudentFacts({ classId, studentId, canWrite, place, supports, facts }: Props): ReactNode {
  const byFact = new Map(facts.map((each) => [each.fact, each]));
  const stage = place?.standing?.stage;
  const looks = Object.values(LOOKS).filter((look) => !supports.quickOff || look !== LOOKS.quick);
  const ownStage = stage ? [{ words: `In stage ${stage}`, tint: "ring-[1.5px] ring-ink ring-inset" }] : [];

  function cellOf(fact: number): Cell | undefined {
    const found = byFact.get(fact);
    if (!found) return undefined;
    const look = LOOKS[found.state];
    const told = `${look.words}. Right first try ${found.right} of ${found.asked}, last asked ${dayText(found.lastOn)}`;
    return { look, told, href: promptsAddress(classId, { student: studentId, fact }) };
  }

  return (
    <Card
      title="Facts"
      about={`Known means right on the first try on two days${supports.keepPips ? "" : ", the later from numerals alone"}, with no miss since. From every game, whatever the filters.`}
    >
      {/* On the path, the missed facts are already being worked on. */}
      {!place && (
        <HardestFacts
          {...{ classId, canWrite }}
          student={studentId}
          facts={hardestForChild(facts).map(({ fact, right, asked }) => ({
            fact,
            why: `${right} of ${asked} right`,
          }))}
        />
      )}
      <MapKey looks={[...looks, ...ownStage]} />
      <FactMaps
        cellOf={cellOf}
        outlined={stage ? stageOf(stage).facts : []}
        summaryOf={(all) =>
          `${facts.filter((each) => all.includes(each.fact) && knows(each)).length} of ${all.length} known`
        }
      />
    </Card>
  );
}
