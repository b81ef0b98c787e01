import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { HttpUser } from "./http-user";

/** The codes with which the next requests are refused. Any other request is echoed. */
const refusals: string[] = [];
const listener = http.createServer(async (request, response) => {
  const code = refusals.shift();
  const echo = { cookie: request.headers.cookie, body: await text(request) };
  response.writeHead(code ? 429 : 200, { "set-cookie": `last=${request.method}; HttpOnly` });
  response.end(JSON.stringify(code ? { code, retryAfterSeconds: 0 } : echo));
});
await once(listener.listen(0, "127.0.0.1"), "listening");
const server = listener.address();
afterAll(() => void listener.close());

test("each way of sending carries its body, and the cookies that the other was given", async () => {
  const user = new HttpUser(server);
  await user.send("GET", "/");
  expect(await user.call("DELETE", "/", ["é"])).toEqual({ cookie: "last=GET", body: '["é"]' });
  expect(await (await user.send("POST", "/", "{")).json()).toEqual({ cookie: "last=DELETE", body: "{" });
});

test("only a request that was too fast is sent again, and not in a measurement", async () => {
  refusals.push("tooFast", "locked", "tooFast", "locked", "tooFast");
  await expect(new HttpUser(server).call("GET", "/")).rejects.toThrow(/429.*locked/);
  expect(await (await new HttpUser(server).send("GET", "/")).json()).toMatchObject({ code: "locked" });
  const measured = new HttpUser(server, { waitsWhenTooFast: false });
  await expect(measured.call("GET", "/")).rejects.toThrow(/429.*tooFast/);
});
