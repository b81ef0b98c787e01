import { once } from "node:events";
import http from "node:http";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { fromApp, openShortcuts } from "./shortcut";

const ID = "0b5e4a3c-1689-4e83-99c4-5604b255e4ec";
const server = http.createServer((_, response) => response.end("next"));
const address = (path) => `http://127.0.0.1:${server.address().port}${path}`;
const textAt = async (path, method = "GET") => (await fetch(address(path), { method })).text();
const cancelled = vi.fn();
let loading;

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  openShortcuts(server.address().port, {
    "GET /tables/:tableId": fromApp(async (_, { params }) => Response.json(await params), { fixed: true }),
    "GET /stream": fromApp(async () => {
      await loading();
      return new Response(new ReadableStream({ cancel: cancelled }));
    }),
  });
  await textAt("/");
});
afterAll(() => void server.close().closeAllConnections());

it("answers its own routes, with their ids and the headers that Next would add", async () => {
  const response = await fetch(address(`/tables/${ID}`));
  expect(await response.json()).toEqual({ tableId: ID, fixed: true });
  expect(response.headers.get("x-content-type-options")).toBe("nosniff");
});

it("leaves every other method and address to Next", async () => {
  const others = [
    textAt(`/tables/${ID}`, "POST"),
    ...["/tables/1", `/tables/${ID}?a=b`, `/x/tables/${ID}`].map((path) => textAt(path)),
  ];
  expect(await Promise.all(others)).toEqual(["next", "next", "next", "next"]);
});

it("ends a stream whose caller left before it began", async () => {
  const connected = once(server, "connection");
  const request = http.get(address("/stream"), { agent: false }).on("error", () => {});
  loading = async () => {
    const [socket] = await connected;
    request.destroy();
    await new Promise((resolve) => socket.on("close", resolve));
  };
  await vi.waitFor(() => expect(cancelled).toHaveBeenCalledOnce(), 10_000);
});
