// Preloaded into Pipsum. Its clock is then as many hours ahead as the file `hours-ahead` in the data folder says.
import fs from "node:fs";
import path from "node:path";

const { now } = Date;
const file = path.join(process.env.DATA_DIR, "hours-ahead");

Date.now = () => now() + (fs.existsSync(file) ? Number(fs.readFileSync(file, "utf8")) * 3_600_000 : 0);
globalThis.Date = new Proxy(Date, {
  construct: (target, given, as) => Reflect.construct(target, given.length > 0 ? given : [Date.now()], as),
});
