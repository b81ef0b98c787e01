import type { HttpUser } from "@/tools/http-user";
import { test as base } from "../support/server";
import { makeSchool, type School } from "./school";
import type { Details, Row } from "./table";

export const test = base.extend<object, { school: School }>({
  school: [
    async ({ server }, provide) => provide(await makeSchool(server)),
    { scope: "worker", timeout: 120_000 },
  ],
});

export const methodOf = (row: Row) => row.route.split(" ")[0];
export const isPage = (row: Row) => !row.route.includes(" /api/");

export function pathOf(school: School, row: Row, { params, query }: Details) {
  const values: Record<string, string> = { ...school.ids, ...params };
  const path = row.route.split(" ")[1].replace(/\[([^\]]+)\]/g, (_, name) => values[name]);
  return query ? `${path}?${query}` : path;
}

/** Sends a row's request, waiting out the account's rate limit. A stream is closed unread. */
export async function attempt(
  school: School,
  user: HttpUser,
  row: Row,
  details: Omit<Details, "body"> & { body?: unknown },
  headers: Record<string, string> = {},
): Promise<{ status: number; text: string; headers: Headers }> {
  const path = pathOf(school, row, { ...details, body: undefined });
  const response = await (details.sender ?? user).send(methodOf(row), path, details.body, headers);
  const isStream = response.headers.get("content-type") === "text/event-stream";
  const text = isStream ? await response.body!.cancel().then(() => "") : await response.text();
  return { status: response.status, text, headers: response.headers };
}

/** Each row with its details made now, for tests that then show that nothing more is stored. */
export async function prepare(school: School, rows: Row[]) {
  const prepared = [];
  for (const row of rows)
    prepared.push({
      row,
      details: await row.details(school),
      user: school.users[row.allowed[0] ?? "nobody"],
    });
  return prepared;
}
