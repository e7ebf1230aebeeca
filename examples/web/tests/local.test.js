import assert from "node:assert/strict";
import { test } from "node:test";
import {
  aimAt,
  button,
  chooseDeck,
  DESKTOP,
  hand,
  PHONE,
  photograph,
  playToTheEnd,
  staticUrl,
  visit,
} from "./browser.js";

const MARKUP = "<img src=x>&amp;";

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
  await button(page, "How to play").press("Enter");
  await page.keyboard.press("Escape");
  await page.locator(".composer input").focus();
  await page.keyboard.press("Enter");
  await page.locator(".history").getByText("zqxurk").first().waitFor();
  await page.locator("footer:focus").waitFor();
  await page.clock.runFor(10_000);
  assert.match(await page.locator(".history b").first().textContent(), /zqxurk/);
});

test("one device goes round, with a deck file, and all text stays text", async (t) => {
  const page = await visit(t, staticUrl, PHONE);
  await page.getByLabel("Your name").fill(MARKUP);
  await page.getByLabel("Others on this device").fill("Bo");
  await page.getByLabel("2", { exact: true }).check();
  await chooseDeck(page, "deck.csv", "");
  await page.getByRole("status").getByText(/card/).waitFor();
  assert.ok(await button(page, "Play here").isDisabled());
  await chooseDeck(
    page,
    "deck.csv",
    [..."cdefghjk"].map((letter) => `<img src=${letter}>`).join("\n"),
  );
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

test("a double tap casts one vote", async (t) => {
  const page = await visit(t, staticUrl, PHONE);
  await page.getByLabel("Others on this device").fill("Bo, Cy, Di");
  await button(page, "Play here").tap();
  await button(page, "show my cards").tap();
  await button(page, "Hint").tap();
  await button(page, /^Lay$/).tap();
  await button(page, /^Bo$/).tap();
  const tap = await aimAt(page, "It holds");
  await tap();
  await tap();
  assert.equal(await page.locator(".history").getByText("votes to accept").count(), 1);
});

test("a deck file follows the page's language, has its faults shown and outlasts a game", async (t) => {
  const page = await visit(t, staticUrl, PHONE);
  const words = "chien lune soleil bateau neige cheval fraise maison voiture poisson lune";
  await page.getByLabel("2", { exact: true }).check();
  await chooseDeck(page, "mots.txt", words.replaceAll(" ", "\n"));
  await page.getByText(/in English.* do not know/).waitFor();
  await button(page, "Français").tap();
  assert.match(await page.getByRole("status").textContent(), /français, comme cette page.\n.*lune/);
  await photograph(page, "phone-deck");
  await button(page, "Jouer ici").tap();
  await page.locator(".hand .tile").first().tap();
  await page.locator('[data-spot="1,0"]').tap();
  assert.equal(await page.locator(".composer input").getAttribute("lang"), "fr");
  await button(page, "Menu").tap();
  await page.getByText("11 cartes lues dans mots.txt").waitFor();
});

test("Back leads to the menu, as does a game's address in another browser", async (t) => {
  const page = await visit(t, staticUrl, PHONE);
  await button(page, "Play here").tap();
  await page.locator(".hand").waitFor();
  const cards = await hand(page);
  const address = page.url();
  await page.goBack();
  await button(page, "Play here").waitFor();
  await page.goForward();
  await page.locator(".hand").waitFor();
  assert.deepEqual(await hand(page), cards);
  await button(page, "Menu").tap();
  await button(page, "Play here").waitFor();
  await page.goBack();
  assert.equal(page.url(), "about:blank");
  await button(await visit(t, address, PHONE), "Play here").waitFor();
});

test("the game waits while its rules are read, and a reload keeps its history", async (t) => {
  const page = await visit(t, staticUrl, DESKTOP);
  await page.getByLabel("Speed").check();
  await button(page, "Play here").click();
  await button(page, "How to play").click();
  const laid = page.locator(".board .laid");
  const count = await laid.count();
  await page.clock.runFor(60_000);
  assert.equal(await laid.count(), count);
  await button(page, "Close").click();
  while ((await laid.count()) === count) await page.clock.runFor(500);
  const story = await page.locator(".history p").allTextContents();
  await page.reload();
  await laid.first().waitFor();
  const retold = await page.locator(".history p").allTextContents();
  assert.deepEqual(retold.slice(0, story.length), story);
});
