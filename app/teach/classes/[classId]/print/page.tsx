import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Select, TextField } from "@/components/ui/field";
import { SKILL_NAMES } from "@/lib/reports/words";
import { locales } from "@/lib/server/platform/messages";
import { scorecardChoices } from "@/lib/server/printouts/blank-scorecard";
import { studentChoices } from "@/lib/server/students/list-students";
import { SKILLS } from "@/lib/tutor/skills";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";
import { NobodyToPrintFor } from "@/components/teach/print/paper";

export const metadata: Metadata = { title: "Print" };

const languageNames = new Intl.DisplayNames("en", { type: "language" });

function Options({ choices }: { choices: { id: string; name: string }[] }): ReactNode {
  return choices.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}

function PrintForm({
  action,
  label,
  children,
}: {
  action: string;
  label: string;
  children: ReactNode;
}): ReactNode {
  return (
    <form action={action} className="flex flex-1 flex-col gap-3">
      {children}
      <Button type="submit" tone="primary" className="mt-auto self-start">
        {label}
      </Button>
    </form>
  );
}

export default async function PrintPage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current, canWrite, base } = await classForPage((await params).classId);
  const students = await studentChoices(actor, current.id);
  const nobody = students.length === 0 && <NobodyToPrintFor base={base} canWrite={canWrite} />;
  const who = <Options choices={[{ id: "", name: "The whole class" }, ...students]} />;
  return (
    <div className="grid gap-4 *:flex *:flex-col lg:grid-cols-3">
      <Card
        title="Report for parents"
        about="One page a child, in their language: where they began, where they are, and a game for home."
      >
        {nobody || (
          <PrintForm action={`${base}/print/report`} label="Show reports">
            <Select label="Report for" name="student">
              {who}
            </Select>
            <div className="grid grid-cols-2 gap-3">
              <TextField label="From (optional)" name="from" type="date" />
              <TextField label="To (optional)" name="to" type="date" />
            </div>
          </PrintForm>
        )}
      </Card>
      <Card
        title="Worksheet"
        about="Twelve dice problems in the skills each child needs, with an answer key."
      >
        {nobody || (
          <PrintForm action={`${base}/print/worksheet`} label="Show worksheets">
            <Select label="Worksheet for" name="student">
              {who}
            </Select>
            <Select label="Skill" name="skill">
              <Options
                choices={[
                  { id: "", name: "What each child needs most" },
                  ...SKILLS.map((id) => ({ id, name: SKILL_NAMES[id] })),
                ]}
              />
            </Select>
          </PrintForm>
        )}
      </Card>
      <Card
        title="Blank scorecard"
        about="With the rules, for up to four children and real dice, in class or at home."
      >
        <PrintForm action={`${base}/print/scorecard`} label="Show scorecard">
          <Select label="Game" name="rules">
            <Options choices={await scorecardChoices(actor, current.id)} />
          </Select>
          <Select label="Language" name="language" defaultValue={current.locale}>
            <Options choices={locales().map((id) => ({ id, name: languageNames.of(id) ?? id }))} />
          </Select>
        </PrintForm>
      </Card>
      <Card title="Also to print" className="lg:col-span-3">
        <div className="flex flex-wrap gap-2">
          <LinkButton href={`${base}/week`}>The week</LinkButton>
          <LinkButton href={`${base}/print/checkup`}>A checkup, with its key</LinkButton>
          <LinkButton href={`${base}/print/substitute`}>A page for a substitute</LinkButton>
        </div>
      </Card>
    </div>
  );
}
