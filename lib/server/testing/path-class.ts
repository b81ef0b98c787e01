import { addDays, startOfDay } from "@/lib/calendar/days";
import type { StudentActor, TeacherActor } from "../accounts/actor";
import type { AssignmentInput } from "../assignments/assignment-input";
import { createAssignment } from "../assignments/create-assignment";
import { today } from "../classes/days";
import { viewHome, type HomeAssignment } from "../home/view-home";
import { startTable } from "../play/start-table";
import { playTable, type Played, type Playing } from "./play-table";
import { makeClass, makeStudent, makeTeacher } from "./school";

export interface PathClass {
  teacher: TeacherActor;
  classId: string;
  assignmentId: string;
  child: StudentActor;
  /** The instant that is this many hours into the day `day` days from today, in the class's time zone. */
  on(day: number, hours?: number): Date;
  /** Presses the child's big button. */
  start(at: Date, more?: Parameters<typeof startTable>[1]): Promise<string>;
  /** Plays what is next, from `at` on. */
  play(at: Date, playing?: Playing): Promise<Played & { id: string }>;
  /** The path as the child's home shows it. */
  card(at: Date): Promise<HomeAssignment>;
}

/** A class on the path, with one child. */
export async function makePathClass(settings: AssignmentInput = {}): Promise<PathClass> {
  const teacher = await makeTeacher();
  const { id: classId, timeZone } = await makeClass(teacher);
  const child = await makeStudent(classId);
  const { id: assignmentId } = await createAssignment(teacher, classId, { path: true, ...settings });
  const first = today(timeZone);
  const start: PathClass["start"] = async (at, more) =>
    (await startTable(child, { assignmentId, ...more }, at)).id;
  return {
    ...{ teacher, classId, assignmentId, child, start },
    on: (day, hours = 14) =>
      new Date(startOfDay(addDays(first, day), timeZone).getTime() + hours * 3_600_000),
    async play(at, playing) {
      const id = await start(at);
      return { id, ...(await playTable(child, id, { at, ...playing })) };
    },
    card: async (at) => (await viewHome(child, at)).assignments.find(({ id }) => id === assignmentId)!,
  };
}
