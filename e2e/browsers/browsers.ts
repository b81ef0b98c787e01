// How each browser is started, and how it prints.
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import remote from "selenium-webdriver/remote/index.js";
import { freePort } from "@/tools/scripts/launch";

export interface OpenBrowser {
  driver: WebDriver;
  /** Prints the page to a PDF. */
  print(): Promise<Buffer>;
  close(): Promise<void>;
}

/** All traffic goes to `proxy`, and whatever the browser stores goes in the empty folder `home`. */
type Opener = (proxy: string, home: string) => Promise<OpenBrowser>;

const through = (proxy: string) => ({ proxyType: "manual", httpProxy: proxy, sslProxy: proxy });

const openFirefox: Opener = async (proxy, home) => {
  const options = new firefox.Options().setBinary(process.env.FIREFOX!).addArguments("-headless");
  options.setProxy(through(proxy));
  const service = new firefox.ServiceBuilder(process.env.GECKODRIVER).setEnvironment({
    ...process.env,
    HOME: home,
  });
  const driver = firefox.Driver.createSession(options, service.build());
  await driver.getSession();
  return {
    driver,
    print: async () => Buffer.from(await driver.printPage({ shrinkToFit: true }), "base64"),
    close: () => driver.quit(),
  };
};

const xdotool = (words: string) => promisify(execFile)("xdotool", words.split(" "), { timeout: 30_000 });

/** WebKit's driver cannot print, so this presses Ctrl+P and picks the dialog's only printer, "Print to File". */
async function printByDialog(home: string): Promise<Buffer> {
  const file = path.join(home, "output.pdf");
  fs.rmSync(file, { force: true });
  // With no window manager, keys go to the window under the pointer.
  await xdotool("mousemove 5 300 key ctrl+p");
  const dialog = (await xdotool("search --sync --onlyvisible --name ^Print$")).stdout.trim();
  // The printer's row is at one of these heights, depending on the fonts.
  const clicks = [65, 80, 95].map((y) => `mousemove --window ${dialog} 100 ${y} click 1`);
  await expect(async () => {
    if (!fs.existsSync(file)) await xdotool(`${clicks.join(" ")} sleep 0.5 key alt+p`);
    expect(fs.readFileSync(file, "latin1")).toMatch(/%%EOF\s*$/);
  }).toPass({ intervals: [2000], timeout: 30_000 });
  return fs.readFileSync(file);
}

const openWebKit: Opener = async (proxy, home) => {
  fs.writeFileSync(path.join(home, "user-dirs.dirs"), `XDG_DOCUMENTS_DIR="${home}"\n`);
  const port = await freePort();
  const service = new remote.DriverService("WebKitWebDriver", {
    port,
    hostname: "127.0.0.1",
    args: [`--port=${port}`],
    env: {
      ...process.env,
      HOME: home,
      XDG_CONFIG_HOME: home,
      GTK_PRINT_BACKENDS: "file",
    },
  });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser", proxy: through(proxy) })
    .build();
  return {
    driver,
    print: () => printByDialog(home),
    close: () => driver.quit().finally(() => service.kill()),
  };
};

export const BROWSERS = { Firefox: openFirefox, WebKit: openWebKit };
