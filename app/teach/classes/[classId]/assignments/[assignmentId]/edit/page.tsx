import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { AssignmentForm } from "@/components/teach/assignments/assignment-form";
import { NEW_DRAFT, type Draft } from "@/components/teach/assignments/draft";
import { PathForm } from "@/components/teach/path/path-form";
import { gameOf } from "@/lib/games";
import { requireAssignment } from "@/lib/server/assignments/access";
import { gameChoices } from "@/lib/server/assignments/game-choices";
import { basisOf } from "@/lib/server/assignments/update-assignment";
import { orNotFound } from "@/lib/server/requests/page";
import { studentChoices } from "@/lib/server/students/list-students";
import { classForPage } from "@/lib/server/requests/class-for-page";
import { gameNameOf } from "@/components/teach/assignments/describe";

export const metadata: Metadata = { title: "Edit assignment" };

interface Props {
  params: Promise<{ classId: string; assignmentId: string }>;
}

export default async function EditAssignmentPage({ params }: Props): Promise<ReactNode> {
  const { classId, assignmentId } = await params;
  const { actor, current } = await classForPage(classId);
  const saved = await orNotFound(requireAssignment(actor, assignmentId, "write"));
  if (saved.classId !== classId) notFound();
  const students = await studentChoices(actor, classId);
  const studentIds = saved.studentIds?.filter((id) => students.some((student) => student.id === id)) ?? null;
  if (saved.minutes !== null) {
    const { title, minutes, firstStage, lastStage, startsOn } = saved;
    const settings = { title, minutes, firstStage, lastStage, startsOn, studentIds };
    const path = { assignmentId, basis: basisOf(saved), settings };
    return <PathForm classId={classId} grade={current.grade} students={students} saved={path} />;
  }
  const initial: Draft = {
    title: saved.title === gameNameOf(saved) ? "" : saved.title,
    game: saved.game,
    rules: gameOf(saved.game).rulesSchema.parse(saved.rules),
    seating: saved.seating,
    dice: saved.dice,
    daily: saved.games === null,
    games: String(saved.games ?? NEW_DRAFT.games),
    questionsPerDay: String(saved.questionsPerDay ?? NEW_DRAFT.questionsPerDay),
    studentIds,
    startsOn: saved.startsOn ?? "",
    dueOn: saved.dueOn ?? "",
    basis: basisOf(saved),
  };
  return <AssignmentForm {...{ classId, assignmentId, initial, students }} games={gameChoices()} />;
}
