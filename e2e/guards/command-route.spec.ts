// The one route that is not a route handler must keep the manners that Next gives those.
import { randomUUID } from "node:crypto";
import http from "node:http";
import { expect } from "../support/server";
import { test } from "./requests";

const tag = { tag: "@guards" };
const staleRoll = () => ({ type: "roll", id: randomUUID(), seat: 0, version: 9999 });

test("a command is only ever posted", tag, async ({ school }) => {
  const address = `/api/tables/${school.ids.tableId}/commands`;
  for (const method of ["GET", "HEAD", "PUT", "PATCH", "DELETE"])
    expect((await school.users.child.send(method, address)).status, method).toBe(405);
  const options = await school.users.child.send("OPTIONS", address);
  expect([options.status, options.headers.get("allow")]).toEqual([204, "OPTIONS, POST"]);
});

test(
  "a command goes to the table in its path, and its reply has the usual headers",
  tag,
  async ({ school }) => {
    const { tableId } = school.ids;
    const address = `/api/tables/${tableId}/commands?tableId=${randomUUID()}`;
    const response = await school.users.child.send("POST", address, staleRoll());
    expect(await response.json()).toMatchObject({ outcome: { reason: "stale" }, view: { id: tableId } });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-type": "application/json",
      "cache-control": "no-store, no-transform",
      "x-content-type-options": "nosniff",
      "cross-origin-resource-policy": "same-origin",
    });
  },
);

for (const [route, kilobytes] of [
  ["/api/tables/[tableId]/commands", 3],
  ["/api/tables", 65],
] as const) {
  test(
    `${route} refuses a body of no stated length as soon as it passes the limit`,
    tag,
    async ({ school }) => {
      const request = http.request({
        host: "127.0.0.1",
        port: school.server.port,
        method: "POST",
        path: route.replace("[tableId]", school.ids.tableId),
        headers: { cookie: [...school.users.child.cookies].map((pair) => pair.join("=")).join("; ") },
      });
      request.write(" ".repeat(kilobytes * 1024));
      const response = await new Promise<http.IncomingMessage>((resolve, reject) =>
        request.on("response", resolve).on("error", reject),
      );
      expect(response.statusCode).toBe(413);
      request.destroy();
    },
  );
}
