import type { HttpUser } from "@/tools/http-user";
import type { SeededClass } from "./read-classes";
import { CLASS_SIZE } from "./seed";
import type { Site } from "./site";

const CLASS_PAGES = [
  ...[
    "",
    "/week",
    "/prompts",
    "/checkups",
    "/live",
    "/tables",
    "/projector",
    "/settings",
    "/export",
    "/cards",
  ],
  ...["/skills", "/skills/facts", "/skills/growth", "/skills/mistakes", "/assignments", "/assignments/:path"],
  ...[
    "/students",
    "/students/:student",
    "/students/:student/growth",
    "/students/:student/edit",
    "/games/:table",
  ],
  ...["/print", "/print/report", "/print/substitute", "/print/worksheet"],
];

export const DASHBOARD = "/teach/classes/:class";

/** Every page that shows a teacher something of their classes. The rest are empty forms and the staff's accounts. */
export const TEACHER_PAGES = ["/teach", "/teach/school", ...CLASS_PAGES.map((page) => DASHBOARD + page)];

/** The teacher of a site's first class, who is also an administrator. */
export class Teacher {
  private constructor(
    readonly user: HttpUser,
    readonly room: SeededClass,
  ) {}

  static async of(site: Site): Promise<Teacher> {
    const room = site.classes[0]!;
    const teacher = new Teacher(await site.teacherOf(room), room);
    const dashboard = await teacher.user.text("GET", teacher.addressOf(DASHBOARD));
    if (!dashboard.includes(`Child ${CLASS_SIZE}`)) throw new Error("The dashboard does not list the class.");
    return teacher;
  }

  private addressOf(page: string): string {
    const { id, pathId, tableId = "", students } = this.room;
    const ids: Record<string, string> = { class: id, path: pathId, table: tableId, student: students[0]!.id };
    return page.replace(/:(\w+)/g, (_, name: string) => ids[name]!);
  }

  load(page: string): Promise<void> {
    return this.user.visit(this.addressOf(page));
  }

  /** Downloads every attempt, unless it is stopped, and returns the number of lines. */
  async exportAttempts(stop?: AbortSignal): Promise<number> {
    const response = await this.user.open("GET", `/api/classes/${this.room.id}/export/attempts`);
    if (response.statusCode !== 200) throw new Error(`The export answered ${response.statusCode}.`);
    let lines = 0;
    for await (const chunk of response.setEncoding("latin1")) {
      lines += (chunk as string).split("\n").length - 1;
      if (stop?.aborted) break;
    }
    return lines;
  }
}
