import type { ReactNode } from "react";
import { NameCell } from "@/components/teach/students/name-cell";
import { DataTable } from "@/components/ui/data-table";
import { Slice } from "@/components/ui/slice";
import { classAddress, withQuery } from "@/lib/reports/addresses";
import { SKILL_NAMES } from "@/lib/reports/words";
import type { ClassLearner } from "@/lib/server/reports/learners";
import { SKILLS } from "@/lib/tutor/skills";
import { LevelBadge } from "./level-badge";

export function SkillsGrid({ classId, learners }: { classId: string; learners: ClassLearner[] }): ReactNode {
  const skills = SKILLS.filter((skill) => learners.some(({ levels }) => levels[skill].asked > 0));
  return (
    <DataTable caption="Students by skills">
      <thead className="[&_th]:px-1.5! [&_th]:align-bottom [&_th]:text-xs!">
        <tr>
          <th scope="col" className="sticky left-0 bg-white">
            Student
          </th>
          {skills.map((skill) => (
            <th key={skill} scope="col" className="w-28">
              <a
                href={withQuery(classAddress(classId, "skills/growth"), { skill })}
                className="block min-h-6 hover:text-brand hover:underline"
              >
                {SKILL_NAMES[skill]}
              </a>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="[&_td]:px-0.5! [&_td]:py-1!">
        {learners.map(({ id, name, levels }) => (
          <Slice key={id}>
            <tr>
              <NameCell
                {...{ classId, id, name }}
                className="sticky left-0 max-w-28 bg-white text-sm sm:max-w-36 [&>a]:py-0.5"
              />
              {skills.map((skill) => (
                <td key={skill}>
                  <LevelBadge classId={classId} studentId={id} skill={skill} standing={levels[skill]} />
                </td>
              ))}
            </tr>
          </Slice>
        ))}
      </tbody>
    </DataTable>
  );
}
