import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { HOST_NAME } from "../support/server-name";

/** nginx with the configuration in the docs, changed only in its ports and its certificate. */
export function startNginx(port: number, instances: number[]) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-nginx-"));
  // nginx's workers are another user when it is started by root.
  fs.chmodSync(folder, 0o755);
  const certificate = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${HOST_NAME} -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "pipe" });

  const site = /```nginx\n(.*?)```/s
    .exec(fs.readFileSync("docs/technicians/running.md", "utf8"))![1]
    .replace(/:300([12]);/g, (_, number) => `:${instances[number - 1]};`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/pipsum", folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  fs.writeFileSync(
    path.join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; events {}
     http { log_format upstream '$upstream_addr $request'; access_log access.log upstream; ${temporary.join(" ")} ${site} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    stdio: "inherit",
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });

  return {
    /** A line for each request: the instance that it went to, and the request. */
    accessLog: () => fs.readFileSync(path.join(folder, "access.log"), "utf8"),
    async stop() {
      nginx.kill();
      await once(nginx, "exit");
      fs.rmSync(folder, { recursive: true });
    },
  };
}
