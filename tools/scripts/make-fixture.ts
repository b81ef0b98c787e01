// Saves a small made-up school as a backup, with what it shows today, for every later Pipsum to be tested against.
import fs from "node:fs";
import { program } from "commander";
import { gameOf } from "@/lib/games";
import type { StudentActor } from "@/lib/server/accounts/actor";
import { cardToken } from "@/lib/server/accounts/card-token";
import { hashPassword } from "@/lib/server/accounts/passwords";
import { createAssignment } from "@/lib/server/assignments/create-assignment";
import { backupStream, saveBackup } from "@/lib/server/backup/make-backup";
import { addDate } from "@/lib/server/calendar/change-dates";
import { setAim } from "@/lib/server/checkups/change-aims";
import { giveCheckup } from "@/lib/server/checkups/give-checkup";
import { addNote } from "@/lib/server/checkups/notes";
import { enterPaperResults } from "@/lib/server/checkups/paper-results";
import { answerCheckup, startCheckup, viewCheckup } from "@/lib/server/checkups/take-checkup";
import { chooseCharacter, placeThing } from "@/lib/server/garden/change-garden";
import { viewGarden } from "@/lib/server/garden/view-garden";
import { readMigrations } from "@/lib/server/platform/database/migrations";
import { storedSecret } from "@/lib/server/platform/database/stored-secret";
import { withClient } from "@/lib/server/platform/database/with-client";
import { db, disconnect } from "@/lib/server/platform/db";
import { createTable } from "@/lib/server/play/create-table";
import { sendCommand } from "@/lib/server/play/send-command";
import { startTable } from "@/lib/server/play/start-table";
import { viewTable } from "@/lib/server/play/view-table";
import { updateStudent } from "@/lib/server/students/update-student";
import { createInMemory } from "@/lib/server/testing/create-database";
import { observeSchool } from "@/lib/server/testing/observe-school";
import { playTable, testSurroundings } from "@/lib/server/testing/play-table";
import { makeAssignment, makeClass, makeStudent, makeTeacher } from "@/lib/server/testing/school";
import { chooseCommand } from "@/tools/simulated-child";

const [name] = program
  .name("npm run fixture --")
  .argument("<name>", "the release, such as 0.1.0")
  .parse().args;
const base = `lib/server/backup/fixtures/${name}`;
if (fs.existsSync(`${base}.backup`))
  program.error(`${base}.backup exists. A released fixture is never made again.`);

const database = await createInMemory(readMigrations("."));
Object.assign(process.env, {
  DATABASE_URL: database.url,
  PIPSUM_EMBEDDED: "1",
  AUTH_SECRET: await withClient(database.url, storedSecret),
});

const account = { email: "teacher@sample.example", password: "a made-up password" };
const teacher = await makeTeacher({
  email: account.email,
  passwordHash: await hashPassword(account.password),
  isAdmin: true,
});
const { id: classId } = await makeClass(teacher, { name: "Sample class", timeZone: "America/Chicago" });
const zoe = await makeStudent(classId, { givenName: "Zoë", familyName: "Sample" });
const kim = await makeStudent(classId, { givenName: "Kim", familyName: "Sample" });

let day = 1;
/** With `prompts`, the game is left unfinished at a wrong try. */
async function play(
  preset: string,
  seating: "solo" | "bot" | "ownDevices",
  players: StudentActor[],
  prompts?: number,
): Promise<void> {
  const at = new Date(Date.UTC(2026, 2, ++day, 15));
  const { id: assignmentId, game, rules } = await makeAssignment(classId, { preset });
  const studentIds = players.map(({ id }) => id);
  const spec = {
    classId,
    assignmentId,
    game,
    rules: gameOf(game).rulesSchema.parse(rules),
    seating,
    dice: "fair",
    studentIds,
  } as const;
  const id = await db().$transaction((tx) => createTable(tx, spec));
  await playTable(players, id, { seed: day, at, prompts, wrong: (index) => index % 3 === 0 });
  const [player] = players as [StudentActor];
  const surroundings = testSurroundings(day, () => at.getTime() + 3_600_000);
  for (let view = await viewTable(player, id); prompts && seating === "solo" && !view.prompt?.tries;) {
    view = (
      await sendCommand(
        player.sessionId,
        id,
        chooseCommand(view, () => 0)!,
        surroundings,
      )
    ).view;
  }
}

await play("classicSevens", "solo", [zoe]);
await play("yachtWithTotals", "bot", [kim]);
await play("make10", "ownDevices", [zoe, kim], 5);
await play("classicSevens", "solo", [kim], 3);
await play("yacht", "solo", [zoe], 2);

// A whole day on the path, and a few stones of the next.
const path = await createAssignment(teacher, classId, { path: true, grade: 3, minutes: 5 });
for (const [hours, prompts] of [[0], [1], [24, 4]] as const) {
  const at = new Date(Date.UTC(2026, 2, 10, 15 + hours));
  const { id } = await startTable(kim, { assignmentId: path.id }, at);
  await playTable(kim, id, { seed: hours, at, prompts, wrong: (index) => index % 6 === 4 });
}

await chooseCharacter(kim, { character: "koala" });
await placeThing(kim, { ...(await viewGarden(kim)).offers[1]!, spot: 8 });

// A checkup that is finished and one that is left, a result on paper, an aim, a note and a support.
const [kind, march] = ["addWithin10", new Date(Date.UTC(2026, 2, 12, 15))] as const;
await updateStudent(teacher, zoe.id, { largeTargets: true });
await giveCheckup(teacher, classId, { kind, when: "now" }, march);
for (const [child, count] of [
  [zoe, 20],
  [kim, 3],
] as const) {
  const { id } = await startCheckup(child, march);
  const problems = (await viewCheckup(child, id, march))!.problems.slice(0, count);
  const answers = problems.map(([a, b], index) => ({
    index,
    value: index % 4 ? a + b : null,
    milliseconds: 4000,
  }));
  await answerCheckup(child, id, answers, new Date(march.getTime() + 600_000));
}
await enterPaperResults(teacher, classId, {
  kind,
  day: "2026-03-13",
  results: [{ studentId: zoe.id, right: 14 }],
});
await setAim(teacher, zoe.id, { kind, measure: "right", target: 19, dueOn: "2026-06-01" }, march);
await addNote(teacher, zoe.id, { text: "A made-up note.", day: "2026-03-12" });
await addDate(teacher, classId, {
  name: "A made-up snow day",
  from: "2026-03-16",
  to: "2026-03-16",
  isTerm: false,
});

fs.mkdirSync("lib/server/backup/fixtures", { recursive: true });
await saveBackup(backupStream(), `${base}.backup`);
const student = await db().student.findUniqueOrThrow({ where: { id: zoe.id } });
const signIns = { ...account, studentId: student.id, pictures: student.pictures, card: cardToken(student) };
fs.writeFileSync(`${base}.json`, JSON.stringify({ signIns, shows: await observeSchool() }));
console.log(`Wrote ${base}.backup and ${base}.json. Run npm run format, and commit both.`);
await disconnect();
await database.close();
