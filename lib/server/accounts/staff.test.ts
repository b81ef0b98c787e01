import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { requireClass } from "../classes/access";
import { db } from "../platform/db";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../testing/school";
import { actorOf } from "./actor";
import { issueResetLinkFor } from "./issue-reset-link";
import { issueSetupLink } from "./issue-setup-link";
import {
  inviteTeacher,
  issueResetLink,
  listStaff,
  removeTeacher,
  setAdmin,
  withdrawInvitation,
} from "./manage-teachers";
import { changePassword } from "./own-account";
import { hashPassword } from "./passwords";
import { redeemLink, viewLink } from "./redeem-link";
import { claimsOf, signInWithSchool } from "./school-sign-in";
import { signIn } from "./sign-in";

useTestDatabase();

beforeEach(async () => {
  await db().student.deleteMany();
  await db().class.deleteMany();
  await db().accountLink.deleteMany();
  await db().teacher.deleteMany();
});

const email = "new@school.example";
const password = "chalk dust and dice";
const tokenOf = (path: string | null) => path!.split("#")[1];
const codeOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => "ok",
    (error) => error.code,
  );
const makeAdmin = () => makeTeacher({ isAdmin: true });
const redeem = (path: string | null, fields = {}) =>
  redeemLink({ token: tokenOf(path), name: "New", email, password, ...fields });

describe("links", () => {
  test("two setup links used at once make one administrator, and then none is issued", async () => {
    const paths = [await issueSetupLink(), await issueSetupLink()];
    const results = await Promise.all(
      paths.map((path, n) => codeOf(redeem(path, { email: `${n}${email}` }))),
    );
    expect(results.sort()).toEqual(["linkGone", "ok"]);
    expect(await db().teacher.findMany()).toMatchObject([{ isAdmin: true }]);
    expect(await issueSetupLink()).toBeNull();
  });

  test("a link is not stored, and survives a look and a form without a name", async () => {
    const path = await issueSetupLink();
    expect(JSON.stringify(await db().accountLink.findMany())).not.toContain(tokenOf(path));
    expect(await viewLink(tokenOf(path))).toEqual({ kind: "setup", email: null });
    expect(await codeOf(redeem(path, { name: undefined }))).toBe("invalid");
    expect(await codeOf(redeem(path))).toBe("ok");
  });

  test("an invitation works once, for the invited email, and makes no administrator", async () => {
    const { path } = await inviteTeacher(await makeAdmin(), email);
    const results = await Promise.all(
      [1, 2].map(() => codeOf(redeem(path, { email: "other@school.example" }))),
    );
    expect(results.sort()).toEqual(["linkGone", "ok"]);
    expect(await actorOf(await signIn("password", { email, password }))).toMatchObject({ isAdmin: false });
  });

  test("an invitation that is replaced, withdrawn or expired does not work", async () => {
    const admin = await makeAdmin();
    const [replaced, withdrawn] = [await inviteTeacher(admin, email), await inviteTeacher(admin, email)];
    expect(await codeOf(redeem(replaced.path))).toBe("linkGone");
    await withdrawInvitation(admin, (await listStaff(admin)).invitations[0].id);
    expect(await codeOf(redeem(withdrawn.path))).toBe("linkGone");
    const expired = await inviteTeacher(admin, email);
    await db().accountLink.updateMany({ data: { expiresAt: new Date(Date.now() - 1000) } });
    expect(await codeOf(redeem(expired.path))).toBe("linkGone");
  });

  test("a reset works once, ends the teacher's sign-ins and lifts their lock", async () => {
    const teacher = await makeTeacher({ email });
    await Promise.all([1, 2, 3, 4, 5].map(() => codeOf(signIn("password", { email, password }))));
    const path = await issueResetLinkFor(" NEW@school.example ");
    await redeem(path);
    expect(await actorOf(teacher.sessionId)).toBeNull();
    expect(await codeOf(signIn("password", { email, password }))).toBe("ok");
    expect(await codeOf(redeem(path))).toBe("linkGone");
    await expect(issueResetLinkFor("nobody@school.example")).rejects.toThrow("No teacher has that email");
  });
});

describe("the administrator", () => {
  test("nobody else manages teachers", async () => {
    const [teacher, other] = [await makeTeacher(), await makeTeacher()];
    for (const actor of [teacher, await makeStudent((await makeClass(teacher)).id)]) {
      const attempts = [
        listStaff(actor),
        inviteTeacher(actor, email),
        issueResetLink(actor, other.id),
        setAdmin(actor, other.id, true),
        removeTeacher(actor, other.id),
      ];
      expect(await Promise.all(attempts.map(codeOf))).toEqual(attempts.map(() => "forbidden"));
    }
  });

  test("removing a teacher ends their sign-in and links, and hands their classes to the successor", async () => {
    const [admin, leaver, successor] = [await makeAdmin(), await makeTeacher({ email }), await makeTeacher()];
    const [own, shared] = [await makeClass(leaver), await makeClass(leaver)];
    await db().classTeacher.create({ data: { classId: shared.id, teacherId: successor.id, role: "coach" } });
    const child = await makeStudent(own.id);
    const reset = await issueResetLink(admin, leaver.id);
    await removeTeacher(admin, leaver.id, successor.id);
    expect(await actorOf(leaver.sessionId)).toBeNull();
    expect(await codeOf(redeem(reset.path))).toBe("linkGone");
    expect(await actorOf(child.sessionId)).not.toBeNull();
    for (const room of [own, shared])
      expect((await requireClass(successor, room.id, "own")).role).toBe("owner");

    await redeem((await inviteTeacher(admin, email)).path);
    const back = await actorOf(await signIn("password", { email, password }));
    expect(await codeOf(requireClass(back!, own.id, "read"))).toBe("notFound");
  });

  test("one always remains, even when two remove each other at once", async () => {
    const [first, second] = [await makeAdmin(), await makeAdmin()];
    expect(await codeOf(removeTeacher(first, first.id))).toBe("conflict");
    expect(await codeOf(setAdmin(first, first.id, false))).toBe("conflict");
    await Promise.allSettled([removeTeacher(first, second.id), removeTeacher(second, first.id)]);
    expect(await db().teacher.count({ where: { isAdmin: true, removedAt: null } })).toBe(1);
  });
});

test("changing a password needs the current one, and signs out only the other devices", async () => {
  const teacher = await makeTeacher({ email, passwordHash: await hashPassword(password) });
  const elsewhere = await signIn("password", { email, password });
  expect(await codeOf(changePassword(teacher, { current: "guess", password: "another long one" }))).toBe(
    "wrongPassword",
  );
  await changePassword(teacher, { current: password, password: "another long one" });
  expect(await actorOf(elsewhere)).toBeNull();
  expect(await actorOf(teacher.sessionId)).not.toBeNull();
  expect(await codeOf(signIn("password", { email, password: "another long one" }))).toBe("ok");
});

describe("the school's account", () => {
  afterEach(() => vi.unstubAllEnvs());

  const idToken = (claims: object) =>
    `header.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.signature`;
  const arrive = (claims: object, userinfo?: object) =>
    signInWithSchool(claimsOf(idToken({ iss: "https://id.example", sub: "1", email, ...claims }), userinfo));

  test.each([
    ["says it is unverified", { email_verified: false }, "unverifiedEmail"],
    ["says nothing", {}, "unverifiedEmail"],
    ["says the word false", { email_verified: "false" }, "unverifiedEmail"],
    ["says it is verified", { email_verified: true }, "ok"],
    ["is Microsoft and owns the domain", { xms_edov: true }, "ok"],
    [
      "is Google, for a personal account",
      { iss: "https://accounts.google.com", email_verified: true },
      "unverifiedEmail",
    ],
    [
      "is Google, for a Workspace account",
      { iss: "https://accounts.google.com", email_verified: true, hd: "school.example" },
      "ok",
    ],
  ])("linking an email whose provider %s", async (_, claims, result) => {
    await makeTeacher({ email });
    expect(await codeOf(arrive(claims))).toBe(result);
  });

  test("proof in the userinfo reply is not taken for another email in the token", async () => {
    await makeTeacher({ email });
    expect(await codeOf(arrive({}, { email: "own@school.example", email_verified: true }))).toBe(
      "unverifiedEmail",
    );
    expect(await codeOf(arrive({ email: undefined }, { email, email_verified: true }))).toBe("ok");
  });

  test("once linked, the account counts and not the email", async () => {
    const teacher = await makeTeacher({ email });
    await arrive({ email_verified: true });
    expect(await codeOf(arrive({ sub: "2", email_verified: true }))).toBe("otherAccount");
    expect(await actorOf(await arrive({ email: "renamed@school.example" }))).toMatchObject({
      id: teacher.id,
    });
  });

  test("a newcomer needs an invitation, which is then used up", async () => {
    expect(await codeOf(arrive({ email_verified: true }))).toBe("notInvited");
    const { path } = await inviteTeacher(await makeAdmin(), email);
    expect(await codeOf(arrive({ email_verified: true }))).toBe("ok");
    expect(await codeOf(redeem(path))).toBe("linkGone");
  });

  test("an allowed domain admits exactly that domain, after setup, and no removed teacher", async () => {
    vi.stubEnv("OIDC_DOMAINS", "other.example, School.example");
    expect(await codeOf(arrive({ email_verified: true }))).toBe("notInvited");
    const admin = await makeAdmin();
    expect(await codeOf(arrive({ email: "kid@students.school.example", email_verified: true }))).toBe(
      "notInvited",
    );
    const teacher = await actorOf(await arrive({ email_verified: true }));
    await removeTeacher(admin, teacher!.id);
    expect(await codeOf(arrive({ email_verified: true }))).toBe("notInvited");
  });
});
