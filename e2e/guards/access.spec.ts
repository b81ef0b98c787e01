import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { HttpUser } from "@/tools/http-user";
import { becomeUser, newTeacher } from "../support/accounts";
import { expect } from "../support/server";
import { attempt, isPage, methodOf, pathOf, prepare, test } from "./requests";
import { MARK, NOTE_MARK, USERS } from "./school";
import { ROWS } from "./table";

const tag = { tag: "@guards" };

function nodeRoutesOnDisk() {
  const files = readdirSync("pages", { recursive: true, encoding: "utf8" }).filter((file) =>
    path.extname(file),
  );
  return files.map((file) => {
    const isPost = readFileSync(path.join("pages", file), "utf8").includes("export default nodePostRoute");
    return `${isPost ? "POST" : "?"} /${file.replace(/\.ts$/, "").split(path.sep).join("/")}`;
  });
}

function routesOnDisk() {
  return readdirSync("app", { recursive: true, encoding: "utf8" }).flatMap((file) => {
    const folders = file.split(path.sep).slice(0, -1);
    const address = `/${folders.filter((folder) => !folder.startsWith("(")).join("/")}`;
    const { name } = path.parse(file);
    if (name === "page") return [`GET ${address}`];
    if (name !== "route") return [];
    const methods = readFileSync(path.join("app", file), "utf8").match(
      /\b(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b(?=\s*[:=(,}])/g,
    );
    return (methods ?? ["?"]).map((method) => `${method} ${address}`);
  });
}

test("the table has every page and route on disk, and there is no server action", tag, () => {
  const distinct = (routes: string[]) => [...new Set(routes)].sort();
  expect(distinct(ROWS.map(({ route }) => route))).toEqual(
    distinct([...routesOnDisk(), ...nodeRoutesOnDisk()]),
  );
  const sources = ["app", "pages", "components", "lib"].flatMap((room) =>
    readdirSync(room, { recursive: true, encoding: "utf8" })
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => path.join(room, file)),
  );
  expect(sources.filter((file) => /["']use server["']/.test(readFileSync(file, "utf8")))).toEqual([]);
});

test(
  "whoever a row does not allow is refused, learns no name and changes nothing",
  tag,
  async ({ school }) => {
    const prepared = await prepare(school, ROWS);
    const before = await school.stored();
    for (const { row, details } of prepared) {
      for (const user of USERS.filter((user) => !row.allowed.includes(user))) {
        const { status, text } = await attempt(school, school.users[user], row, details);
        const label = `${row.route} as ${user}`;
        expect.soft(isPage(row) ? [307, 404] : [401, 403, 404], label).toContain(status);
        // A page's layouts still show what the user may see: a coach the class, a child their own name.
        const knowsClass =
          ["teacher", "coTeacher", "coach"].includes(user) ||
          (user === "child" && !row.route.includes("/teach"));
        if (!isPage(row) || !knowsClass)
          expect.soft(text.includes(MARK), `${label} shows a name`).toBe(false);
      }
    }
    expect(await school.stored()).toEqual(before);
  },
);

test("whoever a row allows is served, and nothing served may be cached", tag, async ({ school }) => {
  test.slow();
  for (const row of ROWS) {
    for (const user of row.allowed) {
      const { status, text, headers } = await attempt(
        school,
        school.users[user],
        row,
        await row.details(school),
      );
      expect.soft(status, `${row.route} as ${user}: ${text.slice(0, 200)}`).toBe(200);
      if (methodOf(row) === "GET" && row.allowed.length < USERS.length) {
        expect.soft(headers.get("cache-control"), row.route).toContain("no-store");
      }
    }
  }
});

test(
  "a teacher's own class is no way in to another's student, assignment or game",
  tag,
  async ({ school }) => {
    const { user } = await newTeacher(school.server);
    const { id: classId } = await user.call("POST", "/api/classes", { name: "Mine", timeZone: "UTC" });
    const mine = await school.newStudent(classId, "Mine", user);
    const { studentId, assignmentId } = school.ids;
    const before = await school.stored();
    for (const row of ROWS.filter((row) => methodOf(row) === "GET" && row.route.includes("[classId]"))) {
      const query = new URLSearchParams({
        student: studentId,
        students: studentId,
        assignment: assignmentId,
        rules: assignmentId,
        preset: "make5",
      });
      const { status, text } = await attempt(school, user, row, {
        params: { ...(await row.details(school)).params, classId },
        query: String(query),
      });
      expect.soft(status, row.route).toBeLessThan(500);
      expect.soft(text.includes(MARK), `${row.route} shows a name`).toBe(false);
    }
    for (const [address, body] of [
      [`/api/assignments/${assignmentId}/copy`, { classId }],
      [`/api/students/${studentId}/move`, { classId }],
      [`/api/students/${studentId}/enroll`, { classId }],
      [`/api/students/${mine.id}/enroll`, { classId: school.room.id }],
      [`/api/students/${mine.id}/move`, { classId: school.room.id }],
      [`/api/classes/${classId}/assignments`, { preset: "make5", studentIds: [studentId] }],
      [`/api/classes/${classId}/tables`, { preset: "make5", tables: [[mine.id, studentId]] }],
    ] as const) {
      expect.soft([400, 404, 409], address).toContain((await user.send("POST", address, body)).status);
    }
    expect(await school.stored()).toEqual(before);
  },
);

test("a child's pictures and card reach only the teachers who may change them", tag, async ({ school }) => {
  const { users, child, room } = school;
  const { cards } = await users.teacher.call<{ cards: { id: string; link: string }[] }>(
    "GET",
    `/api/classes/${room.id}/cards`,
  );
  const signature = cards
    .find(({ id }) => id === child.id)!
    .link.split(".")
    .at(-1);
  const secrets = new RegExp(`${signature}|${child.pictures.join("\\W+")}`);
  const reads = await prepare(
    school,
    ROWS.filter((row) => methodOf(row) === "GET"),
  );
  const told = new Set();
  for (const user of ["teacher", "coach", "classmate"] as const) {
    for (const { row, details } of reads) {
      if (secrets.test((await attempt(school, users[user], row, details)).text)) told.add(user);
    }
  }
  expect([...told]).toEqual(["teacher"]);
});

test("a note reaches the class's teachers and coach, and never a child", tag, async ({ school }) => {
  const reads = await prepare(
    school,
    ROWS.filter((row) => methodOf(row) === "GET"),
  );
  const told = new Set();
  for (const user of ["coach", "child"] as const) {
    for (const { row, details } of reads.filter(({ row }) => row.allowed.includes(user))) {
      if ((await attempt(school, school.users[user], row, details)).text.includes(NOTE_MARK)) told.add(user);
    }
  }
  expect([...told]).toEqual(["coach"]);
});

test("a post from another site is refused, whoever is signed in", tag, async ({ school }) => {
  const writes = ROWS.filter((row) => methodOf(row) !== "GET" && row.route !== "POST /api/ping");
  const prepared = await prepare(school, writes);
  const before = await school.stored();
  for (const { row, details, user } of prepared) {
    for (const origin of ["http://elsewhere.test", "http://127.0.0.1:1", "null"]) {
      const forged = { origin, "x-forwarded-host": origin.replace("http://", "") };
      expect
        .soft((await attempt(school, user, row, details, forged)).status, `${row.route} from ${origin}`)
        .toBe(403);
    }
  }
  const { id: studentId, pictures } = school.child;
  const withoutToken = await new HttpUser(school.server).send("POST", "/api/auth/callback/pictures", {
    studentId,
    pictures,
  });
  expect(withoutToken.status).toBe(403);
  expect(await school.stored()).toEqual(before);
});

test(
  "every page works under its content security policy and asks nothing of another host",
  tag,
  async ({ school, page }) => {
    const hosts = new Set<string>();
    const faults: string[] = [];
    page.on("request", (request) => hosts.add(new URL(request.url()).origin));
    page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.message}`));
    await page.exposeFunction("reportFault", (fault: string) => faults.push(`${page.url()}: ${fault}`));
    await page.addInitScript(
      `addEventListener("securitypolicyviolation", (event) => reportFault(event.violatedDirective + " " + event.blockedURI))`,
    );
    const nonces = new Set();
    const pages = await prepare(school, ROWS.filter(isPage));
    for (const { row, details, user } of pages) {
      await page.goto("about:blank");
      await page.context().clearCookies();
      if (user !== school.users.nobody) await becomeUser(page, user);
      const response = (await page.goto(pathOf(school, row, details)))!;
      const headers = response.headers();
      expect(response.status(), row.route).toBe(200);
      // Next adds this element once the page has come to life.
      await expect(page.locator("next-route-announcer"), row.route).toBeAttached();
      nonces.add(
        /^default-src 'self'; script-src 'self' 'nonce-([^']+)';/.exec(
          headers["content-security-policy"],
        )![1],
      );
      expect(headers).toMatchObject({
        "x-content-type-options": "nosniff",
        "x-frame-options": "DENY",
        "referrer-policy": "same-origin",
      });
    }
    expect(faults).toEqual([]);
    expect([...hosts]).toEqual([school.server.url]);
    expect(nonces.size).toBe(pages.length);
  },
);

test(
  "cookies are hidden from scripts, and Secure only behind a trusted https proxy",
  tag,
  async ({ school, startServer }) => {
    const cookiesOf = async (server: typeof school.server) => {
      const { email, password } = await newTeacher(server);
      const user = new HttpUser(server);
      const proxied = { "x-forwarded-proto": "https", "x-forwarded-host": "math.school.test" };
      const csrf = await (await user.send("GET", "/api/auth/csrf", undefined, proxied)).json();
      const reply = await user.send(
        "POST",
        "/api/auth/callback/password",
        { email, password, ...csrf },
        proxied,
      );
      return reply.headers.getSetCookie().find((cookie) => cookie.startsWith("pipsum.session="));
    };
    expect(await cookiesOf(school.server)).toMatch(/; HttpOnly; SameSite=Lax$/);
    expect(await cookiesOf(await startServer({ env: { TRUST_PROXY: "1" } }))).toMatch(
      /; HttpOnly; Secure; SameSite=Lax$/,
    );
  },
);
