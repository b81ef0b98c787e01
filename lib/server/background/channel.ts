// While a server has the embedded database, other `pipsum` commands ask it to do their work. It listens
// on loopback only, and wants a key that it leaves in the data folder for the folder's owner to read.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { classroomAddress } from "../accounts/classroom-address";
import { issueResetLinkFor } from "../accounts/issue-reset-link";
import { backupStream } from "../backup/make-backup";
import { parsed } from "../platform/http/body";
import { isRefusal } from "../platform/http/refusal";
import { logError } from "../platform/log";
import { Problem } from "../platform/problem";
import { importSchool, schoolImportSchema } from "../school/import-school";
import { teachersFirstPage } from "./teachers-first-page";

export const ERRANDS = {
  backup: async () => backupStream(),
  resetLink: async (email) => Readable.from([`${classroomAddress()}${await issueResetLinkFor(email)}`]),
  async import(input) {
    const report = await importSchool(parsed(schoolImportSchema, JSON.parse(input)));
    return Readable.from([JSON.stringify({ ...report, address: classroomAddress() })]);
  },
  firstPage: async () => Readable.from([await teachersFirstPage()]),
} satisfies Record<string, (argument: string) => Promise<Readable>>;

export type Errand = keyof typeof ERRANDS;

export const channelFile = (dataDir: string): string => path.join(dataDir, "channel.json");

async function runErrand(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
  try {
    const { errand, argument } = JSON.parse(await text(request)) as { errand: Errand; argument: string };
    await pipeline(await ERRANDS[errand](argument), response);
  } catch (error) {
    if (!isRefusal(error)) logError("errand failed", error);
    if (response.headersSent || response.destroyed) return;
    response
      .writeHead(500)
      .end(isRefusal(error) ? error.message : "The running Pipsum could not do that, and its log says more.");
  }
}

export async function openChannel(dataDir: string): Promise<void> {
  const key = randomBytes(24).toString("hex");
  const server = http.createServer((request, response) => {
    const given = Buffer.from(request.headers.authorization ?? "");
    if (given.length === key.length && timingSafeEqual(given, Buffer.from(key)))
      void runErrand(request, response);
    else response.writeHead(403).end("The running Pipsum does not know this key.");
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = server.address() as AddressInfo;
  fs.writeFileSync(channelFile(dataDir), JSON.stringify({ port, key }), { mode: 0o600 });
}

export async function askServer(dataDir: string, errand: Errand, argument: string): Promise<Readable> {
  const { port, key } = JSON.parse(fs.readFileSync(channelFile(dataDir), "utf8")) as {
    port: number;
    key: string;
  };
  const request = http.request({ host: "127.0.0.1", port, method: "POST", headers: { authorization: key } });
  const [response] = (await once(request.end(JSON.stringify({ errand, argument })), "response")) as [
    http.IncomingMessage,
  ];
  if (response.statusCode !== 200) throw new Problem(await text(response));
  return response;
}
