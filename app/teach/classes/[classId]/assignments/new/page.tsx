import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { AssignmentForm } from "@/components/teach/assignments/assignment-form";
import { NEW_DRAFT, type Draft } from "@/components/teach/assignments/draft";
import { PathForm } from "@/components/teach/path/path-form";
import { gameOf, presetOf, PRESETS } from "@/lib/games";
import { gameChoices } from "@/lib/server/assignments/game-choices";
import { isOnPath } from "@/lib/server/assignments/path-input";
import { studentChoices } from "@/lib/server/students/list-students";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "New assignment" };

interface Props extends ClassParams {
  /** Fill in the form: `?preset=make5&students=id,id&dice=practice`. */
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export default async function NewAssignmentPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { actor, current, canWrite } = await classForPage((await params).classId);
  const query = await searchParams;
  const preset = presetOf(String(query.preset)) ?? PRESETS[0];
  if (!canWrite || !preset) notFound();
  const students = await studentChoices(actor, current.id);
  const wanted = String(query.students).split(",");
  const practice = query.dice === "practice" && gameOf(preset.game).offersPracticeDice;
  const initial: Draft = {
    ...NEW_DRAFT,
    ...(practice && { dice: "practice", seating: "solo" }),
    game: preset.game,
    rules: preset.rules,
    studentIds: query.students ? students.map(({ id }) => id).filter((id) => wanted.includes(id)) : null,
  };
  const offersPath = !query.preset && !query.students && !(await isOnPath(current.id));
  const shared = { classId: current.id, students };
  return (
    <div className="flex flex-col gap-4">
      {offersPath && <PathForm {...shared} grade={current.grade} />}
      <AssignmentForm {...shared} initial={initial} games={gameChoices()} belowPath={offersPath} />
    </div>
  );
}
