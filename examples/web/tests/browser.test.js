import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { startServer } from "./support.js";

const PHONE = {
  viewport: { width: 390, height: 750 },
  isMobile: true,
  hasTouch: true,
  deviceScaleFactor: 2,
};
const DESKTOP = { viewport: { width: 1200, height: 680 } };
const MARKUP = "<img src=x>&amp;";

let browser;
let staticHost;
let staticUrl;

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

async function visit(t, url, device, locale = "en") {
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

const button = (page, name) => page.getByRole("button", { name }).first();
const hand = (page) => page.locator(".hand .tile").allTextContents();

async function photograph(page, name) {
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

async function playToTheEnd(pages, wait) {
  for (let turn = 0; !(await pages[0].locator(".outcome").count()); turn += 1) {
    assert.ok(turn < 2000, "The game does not end.");
    for (const page of pages) await act(page);
    await wait();
  }
}

for (const [mode, device, screen] of [
  ["Strategy", PHONE, "phone"],
  ["Speed", DESKTOP, "desktop"],
]) {
  test(`a whole ${mode} game against bots, from a static host, on a ${screen}`, async (t) => {
    const page = await visit(t, staticUrl, device);
    await page.getByLabel("Your name").fill("Ana");
    await page.getByLabel(mode).check();
    await photograph(page, `${screen}-home`);
    await button(page, "Play here").click();
    await playToTheEnd([page], () => page.clock.runFor(2500));
    assert.match(await page.locator(".history").textContent(), /lays/);
    await photograph(page, `${screen}-end`);
    await button(page, "Play again").click();
    await page.locator(".outcome").waitFor({ state: "detached" });
  });
}

test("on a phone, in French: linked cards light up, a word is checked as it is typed, and a reload keeps the game", async (t) => {
  const page = await visit(t, staticUrl, PHONE, "fr-FR");
  await button(page, "Jouer ici").tap();
  await page.locator(".hand .tile").first().tap();
  await page.locator('[data-spot="1,0"]').tap();
  const cards = await hand(page);
  assert.equal(await page.locator(".lit").getAttribute("data-spot"), "0,0");
  await page.getByLabel("Le mot qui les relie").fill(cards[0]);
  await page
    .locator(".composer")
    .getByText(/famille/)
    .waitFor();
  assert.ok(await button(page, "Poser").isDisabled());
  await photograph(page, "phone-refused");

  await page.reload();
  await page.locator(".hand").waitFor();
  assert.deepEqual(await hand(page), cards);
});

test("from the keyboard alone, and a bot says why it objects", async (t) => {
  const page = await visit(t, staticUrl, DESKTOP);
  await button(page, "Play here").press("Enter");
  await page.locator(".hand .tile").first().press("Enter");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.locator(".composer input:focus").waitFor();
  await page.keyboard.type("zqxurk");
  await page.keyboard.press("Enter");
  await page.locator(".history").getByText("zqxurk").first().waitFor();
  await page.locator("footer:focus").waitFor();
  await page.clock.runFor(10_000);
  assert.match(await page.locator(".history b").first().textContent(), /zqxurk/);
});

test("one device goes round, with a deck file, and all text stays text", async (t) => {
  const page = await visit(t, staticUrl, PHONE);
  const upload = (text) =>
    page
      .getByLabel("A list of words")
      .setInputFiles({ name: "deck.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await page.getByLabel("Your name").fill(MARKUP);
  await page.getByLabel("Others on this device").fill("Bo");
  await page.getByLabel("2", { exact: true }).check();
  await page.getByLabel("My file").check();
  await upload("");
  await page.getByRole("status").getByText(/card/).waitFor();
  assert.ok(await button(page, "Play here").isDisabled());
  await upload([..."cdefghjk"].map((letter) => `<img src=${letter}>`).join("\n"));
  await page.getByText("8 cards read").waitFor();
  await button(page, "Play here").tap();

  assert.deepEqual(await hand(page), []);
  await button(page, `I am ${MARKUP}`).tap();
  await page.locator(".hand .tile").first().tap();
  await page.locator('[data-spot="1,0"]').tap();
  await page.getByLabel("The word that links them").fill("<b>bold</b>");
  await button(page, /^Lay$/).tap();
  await page.locator(".question").getByText("<b>bold</b>").waitFor();
  assert.deepEqual(await hand(page), []);
  assert.equal(await page.locator("img, .history b, .question b").count(), 0);
  await photograph(page, "phone-shared");
  await playToTheEnd([page], () => page.clock.runFor(1000));
});

test("eight people share a small phone: they agree at once, cover a card, object and vote", async (t) => {
  const page = await visit(t, staticUrl, { ...PHONE, viewport: { width: 320, height: 568 } }, "fr");
  await page.getByLabel("Autres joueurs").fill("Bo, Cy, Di, Ève, Flo, Gus, Marie-Dominique");
  await button(page, "Jouer ici").tap();
  const compose = async (word) => {
    await button(page, "voir mes cartes").tap();
    await page.locator(".hand .tile").first().tap();
    await page.locator('[data-spot="1,0"]').tap();
    await page.getByLabel("Le mot qui les relie").fill(word);
  };
  await compose("zqxurk");
  for (const [width, height] of [
    [390, 420],
    [750, 340],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    await photograph(page, `typing-${width}`);
  }
  await button(page, "Poser").tap();
  await photograph(page, "small-objection");
  await button(page, "Personne").tap();
  await compose("wyvolk");
  await button(page, "Poser").tap();
  await page.locator('[data-spot="1,0"]').getByText("wyvolk").waitFor();
  await button(page, /^Cy$/).tap();
  await photograph(page, "small-vote");
  for (let votes = 1; votes < 4; votes += 1) await button(page, "Le refuser").tap();
  await page.locator('[data-spot="1,0"]').getByText("zqxurk").waitFor();
});

test("a referee sends back the card that they were reading, while others land", async (t) => {
  const page = await visit(t, staticUrl, PHONE);
  await page.getByLabel("Speed").check();
  await button(page, "Play here").tap();
  const awaitCards = async (count) => {
    while ((await page.locator(".board .laid").count()) < count) await page.clock.runFor(500);
  };
  await awaitCards(1);
  const word = await page.locator(".question q").textContent();
  await awaitCards(4);
  assert.equal(await page.locator(".question q").textContent(), word);
  await button(page, "Send back").tap();
  await page
    .locator(".board small")
    .getByText(word, { exact: true })
    .waitFor({ state: "detached" });
});

test("damaged storage stops no new game", async (t) => {
  const page = await visit(t, staticUrl, PHONE);
  await page.evaluate(() => {
    for (const key of ["language", "name", "mode", "seats", "level", "room"])
      localStorage.setItem(`domimo ${key}`, "[5]");
  });
  await page.reload();
  await button(page, "Resume").tap();
  await page
    .getByRole("status")
    .getByText(/Expected/)
    .waitFor();
  await button(page, "Menu").tap();
  await button(page, "Play here").tap();
  await page.locator(".hand").waitFor();
});

test("a seat is found again from the menu, and after a connection falls silent", async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server.url, PHONE);
  await button(page, "Play with friends").tap();
  await button(page, "Start").tap();
  await page.locator(".hand").waitFor();
  assert.equal(await page.locator(".players li", { hasText: "bot" }).count(), 3);
  const cards = await hand(page);
  await button(page, "Menu").tap();
  await page.clock.install();
  await button(page, "Back to the last table").tap();
  await page.locator(".hand").waitFor();
  assert.deepEqual(await hand(page), cards);

  let hasCalledAgain = false;
  page.once("websocket", () => {
    hasCalledAgain = true;
  });
  while (!hasCalledAgain) await page.clock.fastForward(31_000);
  await page.getByText("connection is lost").waitFor({ state: "detached" });
  assert.deepEqual(await hand(page), cards);
});

test("with no server, playing with friends says so", async (t) => {
  const page = await visit(t, staticUrl, DESKTOP);
  await button(page, "Play with friends").click();
  await page.getByText("no game server").waitFor();
});

test("three friends play to the end, through a reload and a restart", async (t) => {
  const server = await startServer(t);
  const ana = await visit(t, server.url, DESKTOP);
  await ana.getByLabel("Your name").fill("Ana");
  await ana.getByLabel("3", { exact: true }).check();
  await button(ana, "Play with friends").click();
  const link = await ana.getByRole("textbox", { name: "link" }).inputValue();
  const pages = [ana];
  for (const name of ["Bo", "Cy"]) {
    const page = await visit(t, link, PHONE);
    await page.getByLabel("Your name").fill(name);
    await button(page, "Join").tap();
    await ana.locator(".seats").getByText(name, { exact: true }).waitFor();
    pages.push(page);
  }
  const [, bo] = pages;
  await photograph(bo, "phone-lobby");
  await button(ana, "Start").click();
  await bo.locator(".hand").waitFor();
  const cards = await hand(bo);
  assert.equal(cards.length, 4);

  await bo.reload();
  await bo.locator(".hand").waitFor();
  assert.deepEqual(await hand(bo), cards);

  await server.kill();
  await bo.getByText("connection is lost").waitFor();
  await server.restart();
  for (const page of pages)
    await page.getByText("connection is lost").waitFor({ state: "detached" });
  assert.deepEqual(await hand(bo), cards);

  await playToTheEnd(pages, () => ana.waitForTimeout(50));
  const outcomes = await Promise.all(
    pages.map((page) => page.locator(".outcome h2").textContent()),
  );
  assert.equal(new Set(outcomes).size, 1);
  await photograph(ana, "desktop-friends");
});
