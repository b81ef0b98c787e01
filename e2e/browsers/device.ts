import fs from "node:fs";
import { expect, test } from "@playwright/test";
import { By, type WebDriver, type WebElement } from "selenium-webdriver";

const PATIENCE = { intervals: [20, 50, 100, 250], timeout: 20_000 };

/** A button or link, by its words or its label. */
export const named = (name: string) =>
  By.xpath(`//*[self::button or self::a][normalize-space()="${name}" or @aria-label="${name}"]`);

/** A browser's window. WebDriver waits for nothing by itself, so each action here is tried until the page allows it. */
export class Device {
  constructor(
    readonly driver: WebDriver,
    private readonly url: string,
  ) {}

  async open(path: string): Promise<void> {
    await this.driver.get(this.url + path);
    await this.ready();
  }

  /** Waits until the page's script has taken over, and notes its errors from then on. */
  async ready(): Promise<void> {
    await this.find("next-route-announcer");
    await this.driver.executeScript(() => {
      const note = (text: unknown) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\n`);
      addEventListener("error", (event) => note(event.message));
      addEventListener("unhandledrejection", (event) => note(event.reason));
      addEventListener("securitypolicyviolation", (event) => note(`Blocked ${event.blockedURI}`));
    });
  }

  errors(): Promise<string> {
    return this.driver.executeScript("return sessionStorage.errors ?? ''");
  }

  private async use(target: string | By, action: (element: WebElement) => Promise<unknown>): Promise<void> {
    const locator = typeof target === "string" ? By.css(target) : target;
    await expect(async () => action(await this.driver.findElement(locator)), `${target}`).toPass(PATIENCE);
  }

  find(target: string | By): Promise<void> {
    return this.use(target, async () => {});
  }

  tap(target: string | By): Promise<void> {
    return this.use(target, async (element) => {
      expect(await element.isEnabled()).toBe(true);
      await element.click();
    });
  }

  type(target: string, keys: string): Promise<void> {
    return this.use(target, (element) => element.sendKeys(keys));
  }

  expectText(target: string | By, text: string | RegExp): Promise<void> {
    return this.use(target, async (element) =>
      expect(await element.getProperty("textContent")).toMatch(text),
    );
  }

  /** Sizes the page itself, whatever the window's bars take. */
  async resize(width: number, height: number): Promise<void> {
    const inner = () => this.driver.executeScript<[number, number]>("return [innerWidth, innerHeight]");
    const frame = this.driver.manage().window();
    await expect(async () => {
      const [outer, [innerWidth, innerHeight]] = [await frame.getRect(), await inner()];
      await frame.setRect({
        width: width + outer.width - innerWidth,
        height: height + outer.height - innerHeight,
      });
      await expect.poll(inner, { timeout: 2000 }).toEqual([width, height]);
    }).toPass(PATIENCE);
  }

  /** Whatever matches lies whole on the screen, with the page scrolled to its top. */
  async expectInView(selector: string): Promise<void> {
    await this.find(selector);
    const outside = (selector: string) => {
      scrollTo(0, 0);
      return [...document.querySelectorAll(selector)]
        .filter((element) => {
          const { left, right, bottom } = element.getBoundingClientRect();
          return left < 0 || right > innerWidth || bottom > innerHeight;
        })
        .map((element) => element.outerHTML.slice(0, 120));
    };
    await expect.soft.poll(() => this.driver.executeScript(outside, selector), { timeout: 3000 }).toEqual([]);
  }

  /** Leaves a picture in the test's folder, for a person to look at. */
  async photograph(name: string): Promise<void> {
    fs.writeFileSync(test.info().outputPath(`${name}.png`), await this.driver.takeScreenshot(), "base64");
  }
}
