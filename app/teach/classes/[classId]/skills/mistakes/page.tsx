import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MistakeCard } from "@/components/teach/mistake-card";
import { NothingYet } from "@/components/teach/no-answers";
import { Card } from "@/components/ui/card";
import { promptsAddress } from "@/lib/reports/addresses";
import { REPEATED } from "@/lib/reports/mistake-words";
import { periodText, type Period } from "@/lib/reports/periods";
import { plural } from "@/lib/reports/words";
import { classMistakes, type SharedMistake } from "@/lib/server/reports/class-skills";
import { classForPage, type ClassParams } from "../../class-for-page";

export const metadata: Metadata = { title: "Mistakes" };

const OPEN_AT_FIRST = 5;
const NAMES_SHOWN = 8;

function Shared({
  classId,
  period,
  mistake,
  students,
}: SharedMistake & { classId: string; period: Period }): ReactNode {
  const repeaters = students.filter(({ prompts }) => prompts >= REPEATED);
  const named = (repeaters.length > 0 ? repeaters : students).slice(0, NAMES_SHOWN);
  const prompts = students.reduce((total, student) => total + student.prompts, 0);
  const examples = [0, 1].flatMap((choice) => named.flatMap((student) => student.examples[choice] ?? []));
  return (
    <MistakeCard mistake={mistake} prompts={students[0]?.prompts ?? 0} examples={examples.slice(0, 2)}>
      <ul className="flex flex-wrap items-center gap-1.5 text-sm">
        {named.map((student) => (
          <li key={student.id} className="min-w-0">
            <a
              href={promptsAddress(classId, { ...period, mistake, student: student.id })}
              className="block truncate rounded-full bg-sand px-2.5 py-1 hover:underline"
            >
              {student.name} <span className="text-muted">×{student.prompts}</span>
            </a>
          </li>
        ))}
        <li>
          <a href={promptsAddress(classId, { ...period, mistake })} className="link block px-1 py-1">
            {plural(prompts, "prompt")} from {plural(students.length, "student")}
          </a>
        </li>
      </ul>
    </MistakeCard>
  );
}

export default async function MistakesPage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current } = await classForPage((await params).classId);
  const { period, mistakes } = await classMistakes(actor, current.id);
  if (mistakes.length === 0) {
    return (
      <NothingYet classId={current.id} title="No mistakes to show">
        When wrong answers have a likely cause, it is named here with examples and an idea for reteaching.
      </NothingYet>
    );
  }
  const cards = mistakes.map((shared) => (
    <Shared key={shared.mistake} classId={current.id} period={period} {...shared} />
  ));
  return (
    <Card
      title="Repeated mistakes"
      about={`${periodText(period)}, most frequent first. A cause is “possibly” until it fits ${REPEATED} of one student’s prompts.`}
    >
      {cards.slice(0, OPEN_AT_FIRST)}
      {cards.length > OPEN_AT_FIRST && (
        <details>
          <summary className="w-fit py-2 text-brand">
            {plural(cards.length - OPEN_AT_FIRST, "rarer mistake")}
          </summary>
          {cards.slice(OPEN_AT_FIRST)}
        </details>
      )}
    </Card>
  );
}
