import { Check, CircleDashed, CircleDot } from "lucide-react";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { promptsAddress } from "@/lib/reports/addresses";
import { hardestForClass, type ClassFact } from "@/lib/reports/facts";
import { FactMaps, MapKey, NOT_ASKED, type Cell, type Look } from "./fact-map";
import { HardestFacts } from "./hardest-facts";

const MOST: Look = { words: "Three quarters or more know it", Icon: Check, tint: "bg-good-soft text-good" };
const HALF: Look = { words: "Half or more", Icon: CircleDot, tint: "bg-sky-soft text-sky" };
const FEW: Look = { words: "Fewer than half", Icon: CircleDashed, tint: "bg-sun-soft text-sun-dark" };

interface Props {
  classId: string;
  canWrite: boolean;
  facts: ClassFact[];
}

export function ClassFacts({ classId, canWrite, facts }: Props): ReactNode {
  const byFact = new Map(facts.map((each) => [each.fact, each]));

  function cellOf(fact: number): Cell | undefined {
    const { known = 0, asked = 0 } = byFact.get(fact) ?? {};
    if (asked === 0) return undefined;
    return {
      look: known >= 0.75 * asked ? MOST : known >= asked / 2 ? HALF : FEW,
      figure: `${known} of ${asked}`,
      told: `Known by ${known} of the ${asked} who were asked`,
      href: promptsAddress(classId, { fact }),
    };
  }

  return (
    <Card
      title="Facts"
      about="How many children know each fact, of those who were asked it. Known means right on the first try on two days, the later from numerals alone, as Stepping Stones asks it."
    >
      <HardestFacts
        {...{ classId, canWrite }}
        facts={hardestForClass(facts).map(({ fact, missed }) => ({ fact, why: `missed by ${missed}` }))}
      />
      <MapKey looks={[MOST, HALF, FEW, NOT_ASKED]} />
      <FactMaps
        wide
        cellOf={cellOf}
        summaryOf={(all) => `${all.filter((fact) => byFact.has(fact)).length} of ${all.length} asked`}
      />
    </Card>
  );
}
