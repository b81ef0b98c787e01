import { seededRandom } from "@/lib/engine/seeded";
import { hashPassword } from "../accounts/passwords";
import { db } from "../platform/db";
import { studentsIn } from "../students/membership";
import { fullName } from "../students/names";
import { SAMPLE_CLASSES, SAMPLE_PATH_CLASS, SAMPLE_TEACHER } from "./sample-school";
import { seedClass } from "./seed-class";
import { seedPathClass } from "./seed-path-class";
import { seedSupportGroup } from "./seed-support-group";

const SEED = 7;

async function signIns(): Promise<string[]> {
  const classes = await db().class.findMany({ where: { archivedAt: null }, orderBy: { name: "asc" } });
  const lines = [`Teacher: ${SAMPLE_TEACHER.email}, password ${SAMPLE_TEACHER.password}`];
  for (const { id, name, code } of classes) {
    lines.push(`${name}: class code ${code}`);
    for (const student of (await studentsIn(db(), id)).slice(0, 2))
      lines.push(`  ${fullName(student)}: ${student.pictures.join(", ")}`);
  }
  return lines;
}

/** Fills an empty database with the made-up school, all or nothing. Returns its sign-ins, as lines to print. */
export async function seedDemoSchool(onProgress: (line: string) => void = () => {}): Promise<string[]> {
  if ((await db().teacher.count()) === 0) {
    const { password, ...teacher } = SAMPLE_TEACHER;
    const passwordHash = await hashPassword(password);
    const random = seededRandom(SEED);
    await db().$transaction(
      async (tx) => {
        const { id } = await tx.teacher.create({ data: { ...teacher, passwordHash, isAdmin: true } });
        for (const sample of SAMPLE_CLASSES) {
          onProgress(`Simulating six weeks of play in ${sample.name}…`);
          await seedClass(tx, id, sample, random);
        }
        onProgress(`Simulating three months on the path in ${SAMPLE_PATH_CLASS.name}…`);
        await seedPathClass(tx, id, SAMPLE_PATH_CLASS, random);
        await seedSupportGroup(tx, id);
      },
      { timeout: 10 * 60 * 1000 },
    );
    await db().$executeRaw`ANALYZE`;
  }
  return signIns();
}
