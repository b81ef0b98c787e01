import { once } from "node:events";
import net from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { firstFreePort } from "./free-port";

test("a port that is free is kept, and one that another program has is passed over", async () => {
  const other = net.createServer();
  onTestFinished(() => void other.close());
  await once(other.listen(0, "127.0.0.1"), "listening");
  const place = { HOST: "127.0.0.1", PORT: other.address().port };
  expect(await firstFreePort(place)).toBeGreaterThan(place.PORT);
  await once(other.close(), "close");
  expect(await firstFreePort(place)).toBe(place.PORT);
});
