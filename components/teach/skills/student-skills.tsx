import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { promptsAddress } from "@/lib/reports/addresses";
import type { PromptFilter } from "@/lib/reports/filters";
import { periodText } from "@/lib/reports/periods";
import { plural, SKILL_NAMES, UNEXPLAINED_WORDS } from "@/lib/reports/words";
import type { StudentReport } from "@/lib/server/reports/student-report";
import { RECENT_PROMPTS } from "@/lib/tutor/level";
import { SKILLS } from "@/lib/tutor/skills";
import { GrowthCard } from "./growth-card";
import { LevelBadge } from "./level-badge";
import { MistakeCard } from "./mistake-card";
import { medianText } from "@/components/teach/charts/timed-accuracy";

const MISTAKES_SHOWN = 3;

interface Props {
  classId: string;
  /** Already narrowed to this student. */
  filter: PromptFilter;
  report: StudentReport;
}

function Levels({ classId, report: { student, skills, period } }: Props): ReactNode {
  return (
    <Card
      title="Skills"
      about={`Levels from the latest ${RECENT_PROMPTS} prompts in each, whatever the filters. Times for ${periodText(period)}.`}
    >
      <DataTable caption="Skills">
        <thead>
          <tr>
            <th scope="col">Skill</th>
            <th scope="col">Level</th>
            <th scope="col">Usual time</th>
          </tr>
        </thead>
        <tbody className="text-sm [&_td]:py-1!">
          {SKILLS.filter((skill) => student.levels[skill].asked > 0).map((skill) => (
            <tr key={skill}>
              <th scope="row">{SKILL_NAMES[skill]}</th>
              <td>
                <LevelBadge
                  classId={classId}
                  studentId={student.id}
                  skill={skill}
                  standing={student.levels[skill]}
                />
              </td>
              <td className="whitespace-nowrap">{medianText(skills.get(skill))}</td>
            </tr>
          ))}
        </tbody>
      </DataTable>
    </Card>
  );
}

/** The half of a student's page that says what to teach. */
export function StudentSkills(props: Props): ReactNode {
  const { classId, filter, report } = props;
  const { period, mistakes, unexplained, growth } = report;
  const noCause = UNEXPLAINED_WORDS[unexplained?.mayBeGuessing ? "guessing" : "noPattern"];
  const recent = { ...filter, ...period };
  return (
    <>
      {mistakes.length > 0 && (
        <Card title="Most frequent mistakes" about={`${periodText(period)}.`}>
          {mistakes
            .slice(0, MISTAKES_SHOWN)
            .map(({ mistake, prompts, firstTries, byChance, orElse, examples }) => (
              <MistakeCard key={mistake} mistake={mistake} orElse={orElse} examples={examples}>
                <p className="text-sm text-muted">
                  <a href={promptsAddress(classId, { ...recent, mistake })} className="link">
                    Fits {plural(prompts, "prompt")}
                  </a>
                  . It explains {firstTries} recent first tries, where guessing would fit about{" "}
                  {Math.round(byChance)}.
                </p>
              </MistakeCard>
            ))}
        </Card>
      )}
      {unexplained && (
        <Card title="Mistakes" about={`${periodText(period)}.`}>
          <p>
            <strong className="font-semibold">{noCause.title}</strong> in{" "}
            <a href={promptsAddress(classId, { ...recent, only: "missed" })} className="link">
              the missed prompts
            </a>
            . {noCause.advice}
          </p>
        </Card>
      )}
      {growth && (
        <div className="grid gap-4 lg:grid-cols-2">
          <Levels {...props} />
          <GrowthCard classId={classId} filter={filter} growth={growth} />
        </div>
      )}
    </>
  );
}
