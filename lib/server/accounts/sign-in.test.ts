import { describe, expect, test } from "vitest";
import { PICTURES } from "@/lib/engine/pictures";
import { db } from "../platform/db";
import { stopListening, subscribe } from "../platform/topics";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../testing/school";
import { actorOf } from "./actor";
import { cardToken } from "./card-token";
import { listCards, noteCardsPrinted, resetPictures, voidCard } from "./cards";
import { CODE_PACE } from "./code-pace";
import { classCodeInput, classCookieFor, findClass, rememberedClass } from "./find-class";
import { lockedStudents, unlockStudent } from "./locks";
import { hashPassword, isPassword } from "./passwords";
import { newPictures } from "./pictures";
import { endSession } from "./sessions";
import { signIn } from "./sign-in";
import { studentKey, THROTTLE } from "./throttle";

useTestDatabase();

const RIGHT = ["sun", "cat", "boat"];
const WRONG = ["sun", "cat", "fish"];

const codeOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => "ok",
    (error) => error.code,
  );
const tap = (studentId: string, pictures: string[]) => codeOf(signIn("pictures", { studentId, pictures }));
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const rowOf = (id: string) => db().student.findUniqueOrThrow({ where: { id } });

async function school() {
  const teacher = await makeTeacher();
  const room = await makeClass(teacher);
  return { teacher, room, child: await makeStudent(room.id, { pictures: RIGHT }) };
}

async function lock(studentId: string) {
  for (let i = 0; i < THROTTLE.freeTries; i++) await tap(studentId, WRONG);
}

describe("pictures", () => {
  test("new pictures are three different ones, and every set of three comes up", () => {
    const sets = times(10_000, newPictures);
    expect(sets.every((set) => new Set(set).size === 3)).toBe(true);
    expect(new Set(sets.map(String)).size).toBe(220);
    expect(new Set(sets.flat())).toEqual(new Set(PICTURES));
  });

  test("they count in any order, and one picture three times does not", async () => {
    const { child } = await school();
    const sessionId = await signIn("pictures", { studentId: child.id, pictures: RIGHT.toReversed() });
    expect(await actorOf(sessionId)).toMatchObject({ role: "student", id: child.id });
    expect(await tap(child.id, ["sun", "sun", "sun"])).toBe("wrongPictures");
  });

  test("thirty-five children behind one address all get in, each after typos in the code and the pictures", async () => {
    const { room } = await school();
    const children = await Promise.all(
      times(35, (n) => makeStudent(room.id, { givenName: `Child ${n}`, pictures: RIGHT })),
    );
    const headers = new Headers({ "x-forwarded-for": "10.0.0.1" });
    const results = await Promise.all(
      children.map(async (child) => [
        await codeOf(findClass("OOPS", headers)),
        await codeOf(findClass("OOPSS", headers)),
        (await findClass(room.code, headers)).students.some(({ id }) => id === child.id),
        await tap(child.id, WRONG),
        await tap(child.id, WRONG),
        await tap(child.id, RIGHT),
      ]),
    );
    expect(results).toEqual(
      times(35, () => ["wrongCode", "wrongCode", true, "wrongPictures", "wrongPictures", "ok"]),
    );
  });

  test("five wrong tries lock that child alone, until the teacher unlocks them", async () => {
    const { teacher, room, child } = await school();
    const neighbour = await makeStudent(room.id, { pictures: RIGHT });
    await lock(child.id);
    expect(await tap(child.id, RIGHT)).toBe("locked");
    expect(await tap(neighbour.id, RIGHT)).toBe("ok");
    expect(await lockedStudents(room.id)).toEqual([child.id]);
    await expect(unlockStudent(await makeTeacher(), child.id)).rejects.toMatchObject({ status: 404 });
    await unlockStudent(teacher, child.id);
    expect(await lockedStudents(room.id)).toEqual([]);
    expect(await tap(child.id, RIGHT)).toBe("ok");
  });

  test("the fifth try may still be the right one", async () => {
    const { room, child } = await school();
    for (let i = 1; i < THROTTLE.freeTries; i++) await tap(child.id, WRONG);
    expect(await tap(child.id, RIGHT)).toBe("ok");
    expect(await lockedStudents(room.id)).toEqual([]);
  });

  test("fifty parallel guesses get no more tries than five in a row", async () => {
    const { child } = await school();
    const results = await Promise.all(times(50, () => tap(child.id, WRONG)));
    expect(results.filter((code) => code === "wrongPictures")).toHaveLength(THROTTLE.freeTries - 1);
    expect(await db().throttle.findUnique({ where: { key: studentKey(child.id) } })).toMatchObject({
      tries: 5,
    });
  });

  test("each further wrong try doubles the wait up to a quarter of an hour, and a quiet day forgets them", async () => {
    const { child } = await school();
    const waitEnded = (secondsAgo: number) =>
      db().throttle.update({
        where: { key: studentKey(child.id) },
        data: { nextTryAt: new Date(Date.now() - secondsAgo * 1000) },
      });
    await lock(child.id);
    const waits = [];
    for (let i = 0; i < 6; i++) {
      await waitEnded(5);
      waits.push(
        await signIn("pictures", { studentId: child.id, pictures: WRONG }).catch(
          (error) => error.details.retryAfterSeconds,
        ),
      );
    }
    expect(waits).toEqual([60, 120, 240, 480, 900, 900]);
    await waitEnded(25 * 3600);
    expect(await tap(child.id, WRONG)).toBe("wrongPictures");
  });

  test("a reset ends the child's sign-ins and the old pictures, and leaves the card", async () => {
    const { teacher, child } = await school();
    const token = cardToken(await rowOf(child.id));
    await resetPictures(teacher, child.id);
    expect(await actorOf(child.sessionId)).toBeNull();
    expect(await tap(child.id, RIGHT)).toBe("wrongPictures");
    expect(await tap(child.id, (await rowOf(child.id)).pictures)).toBe("ok");
    expect(await codeOf(signIn("card", { token }))).toBe("ok");
  });

  test("neither pictures nor card let in a removed child, or one of an archived class", async () => {
    const [first, second] = [await school(), await school()];
    await db().enrollment.updateMany({
      where: { studentId: first.child.id },
      data: { leftAt: new Date(), removed: true },
    });
    await db().class.update({ where: { id: second.room.id }, data: { archivedAt: new Date() } });
    for (const { child } of [first, second]) {
      expect(await tap(child.id, RIGHT)).toBe("notFound");
      expect(await codeOf(signIn("card", { token: cardToken(await rowOf(child.id)) }))).toBe("voidCard");
    }
  });
});

describe("cards", () => {
  test("a card works while the pictures are locked", async () => {
    const { child } = await school();
    await lock(child.id);
    expect(await codeOf(signIn("card", { token: cardToken(await rowOf(child.id)) }))).toBe("ok");
  });

  test("one child's signature does not open another's account", async () => {
    const { room, child } = await school();
    const other = await makeStudent(room.id);
    const token = cardToken(await rowOf(child.id)).replace(child.id, other.id);
    for (const forged of [token, other.id, "", "x.y"]) {
      expect(await codeOf(signIn("card", { token: forged }))).toBe("voidCard");
    }
  });

  test("voiding ends the card, its pictures and its sign-ins, and the next card works", async () => {
    const { teacher, room, child } = await school();
    const printed = async () => (await listCards(teacher, room.id))[0].link.split("#")[1];
    const lost = await printed();
    await voidCard(teacher, child.id, false);
    expect(await actorOf(child.sessionId)).toBeNull();
    expect(await codeOf(signIn("card", { token: lost }))).toBe("voidCard");
    expect(await tap(child.id, RIGHT)).toBe("wrongPictures");
    expect(await codeOf(signIn("card", { token: await printed() }))).toBe("ok");
  });

  test("a coach is shown no cards", async () => {
    const { room } = await school();
    const coach = await makeTeacher();
    await db().classTeacher.create({ data: { classId: room.id, teacherId: coach.id, role: "coach" } });
    await expect(listCards(coach, room.id)).rejects.toMatchObject({ status: 403 });
  });

  test("printing notes the address that is on the cards", async () => {
    const { teacher, room } = await school();
    await noteCardsPrinted(teacher, room.id);
    expect(await db().class.findUnique({ where: { id: room.id } })).toMatchObject({
      cardsAddress: process.env.PIPSUM_ADDRESS,
    });
  });
});

describe("class codes", () => {
  test("a code is read in any case, and gives only short names", async () => {
    const room = await makeClass(await makeTeacher(), { code: "CDF347", locale: "es" });
    await makeStudent(room.id, { givenName: "Ana", familyName: "Lopez" });
    await makeStudent(room.id, { givenName: "Ana", familyName: "Kim", locale: "en", readAloud: "always" });
    await makeStudent(room.id, { givenName: "Gone", removedAt: new Date() });
    const { students } = await findClass(classCodeInput.parse({ code: " cdf-347 " }).code, new Headers());
    expect(students).toEqual([
      { id: expect.any(String), name: "Ana K.", locale: "en", speaks: true },
      { id: expect.any(String), name: "Ana L.", locale: "es", speaks: false },
    ]);
  });

  test("a device's cookie cannot be used to guess codes", async () => {
    const { room } = await school();
    expect(await rememberedClass(classCookieFor(room.code))).toMatchObject({ code: room.code });
    expect(await rememberedClass(room.code)).toBeNull();
    expect(await rememberedClass(classCookieFor("OTHER").replace("OTHER", room.code))).toBeNull();
  });

  test("a flood of guesses is mostly refused, while a device that knows the class gets in, and a new one right after", async () => {
    const { room } = await school();
    const start = Date.now();
    const flood = Promise.all(times(600, (n) => codeOf(findClass(`GUESS${n}`, new Headers()))));
    expect(await codeOf(findClass(room.code, new Headers(), classCookieFor(room.code)))).toBe("ok");
    const answered = (await flood).filter((code) => code === "wrongCode");
    const earned = (Date.now() - start) / 1000 / CODE_PACE.seconds;
    expect(answered.length).toBeLessThanOrEqual(CODE_PACE.burst + earned + 1);
    expect(await codeOf(findClass(room.code, new Headers()))).toBe("ok");
  });
});

describe("passwords", () => {
  test("a hash is salted, names its cost, and accepts either way of typing an accent", async () => {
    const hash = await hashPassword("contraseña larga");
    expect(hash).toMatch(/^scrypt\$32768\$8\$3\$/);
    expect(await hashPassword("contraseña larga")).not.toBe(hash);
    expect(await isPassword("contraseña larga".normalize("NFD"), hash)).toBe(true);
    expect(await isPassword("contrasena larga", hash)).toBe(false);
  });

  test("an email is read in any case, and a teacher without a password cannot use an empty one", async () => {
    const teacher = await makeTeacher({
      email: "kay@school.example",
      passwordHash: await hashPassword("long enough!"),
    });
    const sessionId = await signIn("password", { email: " Kay@School.example", password: "long enough!" });
    expect(await actorOf(sessionId)).toMatchObject({ role: "teacher", id: teacher.id });
    await makeTeacher({ email: "none@school.example" });
    expect(await codeOf(signIn("password", { email: "none@school.example", password: "" }))).toBe(
      "wrongPassword",
    );
  });

  test("parallel guesses are throttled alike whether or not the email has an account", async () => {
    await makeTeacher({ email: "lee@school.example", passwordHash: await hashPassword("long enough!") });
    for (const email of ["lee@school.example", "nobody@school.example"]) {
      const results = await Promise.all(
        times(12, () => codeOf(signIn("password", { email, password: "guess" }))),
      );
      expect(results.sort()).toEqual([...times(7, () => "locked"), ...times(5, () => "wrongPassword")]);
    }
    expect(JSON.stringify(await db().throttle.findMany())).not.toContain("@");
  });
});

test("ending a sign-in tells its streams, and leaves the child's other device signed in", async () => {
  const { child } = await school();
  const other = await signIn("pictures", { studentId: child.id, pictures: RIGHT });
  let told = false;
  const unsubscribe = subscribe([`student:${child.id}`], () => (told = true));
  await endSession(child.sessionId);
  await expect.poll(() => told, { timeout: 10_000 }).toBe(true);
  unsubscribe();
  await stopListening();
  expect(await actorOf(child.sessionId)).toBeNull();
  expect(await actorOf(other)).not.toBeNull();
});
