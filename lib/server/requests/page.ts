import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { movesDone } from "@/lib/pacing/give-way";
import { withQuery } from "@/lib/reports/addresses";
import { teachersPageOr } from "@/lib/reports/links";
import { actorFrom, type StudentActor, type TeacherActor } from "../accounts/actor";
import { isRefusal } from "../platform/http/refusal";

/** Looked up once for a page and its layouts. */
export const currentActor = cache(async () => actorFrom(await headers()));

export async function teacherForPage(): Promise<TeacherActor> {
  const actor = await currentActor();
  if (actor?.role === "teacher") return movesDone().then(() => actor);
  const next = teachersPageOr((await headers()).get("x-address"));
  redirect(next === "/teach" ? "/sign-in" : withQuery("/sign-in", { next }));
}

export async function studentForPage(): Promise<StudentActor> {
  const actor = await currentActor();
  if (actor?.role !== "student") redirect("/");
  return actor;
}

/** Shows the "not found" page for whatever a use case refuses. */
export async function orNotFound<T>(result: Promise<T>): Promise<T> {
  try {
    return await result;
  } catch (error) {
    if (isRefusal(error)) notFound();
    throw error;
  }
}

export async function adminForPage(): Promise<TeacherActor> {
  const actor = await teacherForPage();
  if (!actor.isAdmin) notFound();
  return actor;
}
