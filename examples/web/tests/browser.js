/** A browser and a static host for the tests of the file that imports this. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";

export const PHONE = {
  viewport: { width: 390, height: 750 },
  isMobile: true,
  hasTouch: true,
  deviceScaleFactor: 2,
};
export const DESKTOP = { viewport: { width: 1200, height: 680 } };

let browser;
let staticHost;
export let staticUrl;

before(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  staticHost = createServer(sirv(fileURLToPath(new URL("../dist", import.meta.url))));
  await once(staticHost.listen(0, "127.0.0.1"), "listening");
  staticUrl = `http://127.0.0.1:${staticHost.address().port}/site/`;
});

after(async () => {
  await browser.close();
  staticHost.close();
});

export async function visit(t, url, device, locale = "en") {
  const context = await browser.newContext({ ...device, locale, reducedMotion: "reduce" });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.on("dialog", (dialog) => dialog.accept());
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  if (url === staticUrl) {
    await page.clock.install();
    await page.addInitScript(() => {
      crypto.getRandomValues = (seeds) => seeds.fill(7n);
    });
  }
  await page.goto(url);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name }).first();
export const hand = (page) => page.locator(".hand .tile").allTextContents();

export async function chooseDeck(page, name, text) {
  await page.getByLabel("My file").check();
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("A list of words").setInputFiles(file);
}

/** Gives a tap on a button's place. Animations then stand still, so every later tap is an early one. */
export async function aimAt(page, name) {
  await button(page, name).tap({ trial: true });
  const { x, y } = await button(page, name).boundingBox();
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("button { animation-play-state: paused !important }");
    document.adoptedStyleSheets = [sheet];
  });
  return () => page.touchscreen.tap(x + 20, y + 20);
}

export async function photograph(page, name) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize().width, `${name} is wider than the screen`);
  const hidden = await page.evaluate(() =>
    [...document.querySelectorAll("footer button")]
      .filter((one) => {
        const { right, bottom } = one.getBoundingClientRect();
        const { clientWidth, clientHeight } = document.documentElement;
        return right > clientWidth || bottom > clientHeight;
      })
      .map((one) => one.textContent),
  );
  assert.deepEqual(hidden, [], `${name} has buttons off the screen`);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

/** Presses the first of these buttons that is on offer. Bots may take it away at any moment. */
const press = (page, pattern) =>
  page.evaluate(async (pattern) => {
    const buttons = [...document.querySelectorAll("footer button:enabled")];
    const found = buttons.find((one) => pattern.test(one.textContent));
    found?.click();
    await Promise.resolve();
    return Boolean(found);
  }, pattern);

/** Does one thing that a willing player with hints would. */
async function act(page) {
  if (await press(page, /Fine by me|It holds|End the round|show my cards|^Lay$/)) return;
  if (await page.locator(".composer input").count()) return page.keyboard.press("Escape");
  if (!(await press(page, /Hint/))) return;
  if (!(await press(page, /^Lay$/)) && (await page.getByText("No idea").count()))
    await press(page, /Pass/);
}

export async function playToTheEnd(pages, wait) {
  for (let turn = 0; !(await pages[0].locator(".outcome").count()); turn += 1) {
    assert.ok(turn < 2000, "The game does not end.");
    for (const page of pages) await act(page);
    await wait();
  }
}
