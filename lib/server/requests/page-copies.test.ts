import { once } from "node:events";
import http from "node:http";
import { afterAll, beforeAll, beforeEach, expect, it, vi } from "vitest";
import { inTurn } from "./in-turn";
import { withCopies } from "./page-copies";
import { openShortcuts } from "./shortcut";

const PADDING = "é".repeat(2000);
let drawn, basis, draw;
let address = 0;

const server = http.createServer((request, response) => {
  drawn.push(request.url);
  draw(request, response);
});
const get = (path, headers = {}) => fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers });
const nonceOf = (response) => /'nonce-([^']+)'/.exec(response.headers.get("content-security-policy"))[1];

async function load(headers = {}) {
  const response = await get(`/?${address}`, headers);
  return { response, html: await response.text() };
}

function drawPage(request, response) {
  const nonce = request.headers["x-nonce"];
  response.setHeader("content-type", "text/html; charset=utf-8");
  response.setHeader("link", `</a.css>; nonce="${nonce}"`);
  const bytes = Buffer.from(`${PADDING} ${nonce}`);
  // In the middle of a letter.
  response.write(bytes.subarray(0, 3));
  response.end(bytes.subarray(3));
}

beforeAll(async () => {
  [drawn, draw] = [[], drawPage];
  await once(server.listen(0, "127.0.0.1"), "listening");
  openShortcuts(server.address().port, { "GET /?": withCopies(() => basis()), "GET /own?": inTurn });
  await get("/first");
});
beforeEach(() => {
  [drawn, draw, basis] = [[], drawPage, async () => ({ names: ["Ada"] })];
  address++;
});
afterAll(() => void server.close().closeAllConnections());

it("draws a page once, and gives each copy a nonce of its own", async () => {
  const pages = [await load(), await load(), await load({ "accept-encoding": "identity" })];
  expect(drawn).toHaveLength(1);
  expect(new Set(pages.map(({ response }) => nonceOf(response))).size).toBe(3);
  for (const { response, html } of pages) {
    expect(html).toBe(`${PADDING} ${nonceOf(response)}`);
    expect(response.headers.get("link")).toContain(nonceOf(response));
  }
  expect(pages.slice(1).map(({ response }) => response.headers.get("content-encoding"))).toEqual([
    "gzip",
    null,
  ]);
});

it("draws it again once what it rests on has changed", async () => {
  await load();
  basis = async () => ({ names: ["Ada", "Ben"] });
  await load();
  expect(drawn).toHaveLength(2);
});

it.each([
  ["one person's own page", () => (basis = async () => null), {}],
  ["a page whose basis cannot be read", () => (basis = () => Promise.reject(new Error("down"))), {}],
  ["a page that failed", () => (draw = (_, response) => response.writeHead(500).end("failed")), {}],
  ["the router's data", () => {}, { rsc: "1" }],
])("keeps no copy of %s", async (_, arrange, headers) => {
  arrange();
  await load(headers);
  await load(headers);
  expect(drawn).toHaveLength(2);
});

it("takes no nonce from the caller", async () => {
  for (const path of ["/own", "/other"])
    expect(await (await get(path, { "x-nonce": "mine" })).text()).not.toContain("mine");
});

it("draws pages in the order that they came, though some never finish", async () => {
  draw = () => {};
  const paths = [1, 2, 3, 4, 5].map((place) => `/own?${place}`);
  for (const path of paths) {
    const arrived = once(server, "request");
    get(path).catch(() => {});
    await arrived;
  }
  await vi.waitFor(() => expect(drawn).toEqual(paths), 10_000);
});
