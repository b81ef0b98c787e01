import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MistakeCard } from "@/components/teach/skills/mistake-card";
import { NothingYet } from "@/components/teach/reports/no-answers";
import { Card } from "@/components/ui/card";
import { promptsAddress } from "@/lib/reports/addresses";
import { periodText, type Period } from "@/lib/reports/periods";
import { plural, UNEXPLAINED_WORDS } from "@/lib/reports/words";
import { classMistakes, type ClassMistakes, type SharedMistake } from "@/lib/server/reports/class-skills";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Mistakes" };

const OPEN_AT_FIRST = 5;

interface Place {
  classId: string;
  period: Period;
}

function Name({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <li className="min-w-0">
      <a href={href} className="block truncate rounded-full bg-sand px-2.5 py-1 hover:underline">
        {children}
      </a>
    </li>
  );
}

const NAMES = "flex flex-wrap items-center gap-1.5 text-sm";

function Shared({ classId, period, mistake, students }: SharedMistake & Place): ReactNode {
  const examples = [0, 1].flatMap((choice) => students.flatMap((student) => student.examples[choice] ?? []));
  const orElse = [...new Set(students.flatMap((student) => student.orElse))];
  return (
    <MistakeCard mistake={mistake} orElse={orElse} examples={examples.slice(0, 2)}>
      <ul className={NAMES}>
        {students.map(({ id, name, prompts }) => (
          <Name key={id} href={promptsAddress(classId, { ...period, mistake, student: id })}>
            {name} <span className="text-muted">×{prompts}</span>
          </Name>
        ))}
      </ul>
    </MistakeCard>
  );
}

function WithoutCause({
  classId,
  period,
  students,
  guessing,
}: Place & { students: ClassMistakes["unexplained"]; guessing: boolean }): ReactNode {
  const listed = students.filter(({ mayBeGuessing }) => mayBeGuessing === guessing);
  if (listed.length === 0) return null;
  const { title, advice } = UNEXPLAINED_WORDS[guessing ? "guessing" : "noPattern"];
  return (
    <article aria-label={title} className="flex flex-col gap-3 border-t border-line py-4">
      <h3 className="font-semibold">{title}</h3>
      <p className="text-sm text-muted">{advice}</p>
      <ul className={NAMES}>
        {listed.map(({ id, name, wrong }) => (
          <Name key={id} href={promptsAddress(classId, { ...period, only: "missed", student: id })}>
            {name} <span className="text-muted">{wrong} wrong</span>
          </Name>
        ))}
      </ul>
    </article>
  );
}

export default async function MistakesPage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current } = await classForPage((await params).classId);
  const { period, mistakes, unexplained } = await classMistakes(actor, current.id);
  if (mistakes.length === 0 && unexplained.length === 0) {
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
      about={`${periodText(period)}, most widely shared first. A mistake is named only when it fits a student’s answers clearly more often than guessing would.`}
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
      <WithoutCause classId={current.id} period={period} students={unexplained} guessing />
      <WithoutCause classId={current.id} period={period} students={unexplained} guessing={false} />
    </Card>
  );
}
