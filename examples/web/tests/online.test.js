import assert from "node:assert/strict";
import { test } from "node:test";
import {
  aimAt,
  button,
  DESKTOP,
  hand,
  PHONE,
  photograph,
  playToTheEnd,
  staticUrl,
  visit,
} from "./browser.js";
import { startServer } from "./support.js";

/** Gives the table's link. */
async function openTable(page, seats) {
  await page.getByLabel(String(seats), { exact: true }).check();
  await button(page, "Play with friends").click();
  return page.getByRole("textbox", { name: "link" }).inputValue();
}

async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").tap();
}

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
  const link = await openTable(ana, 3);
  const pages = [ana];
  for (const name of ["Bo", "Cy"]) {
    const page = await visit(t, link, PHONE);
    await join(page, name);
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

test("a lobby teaches the rules, frees seats and lets a name be put right", async (t) => {
  const server = await startServer(t);
  const ana = await visit(t, server.url, PHONE);
  const link = await openTable(ana, 2);
  const [bo, cy] = [await visit(t, link, PHONE), await visit(t, link, PHONE)];
  await join(bo, "Bo");
  await bo.getByRole("heading", { name: "How to play · Strategy" }).waitFor();
  await bo.goto("about:blank");
  await join(cy, "Cyy");
  await cy.getByText("Every seat is taken").waitFor();
  await button(ana, "Free the seat").scrollIntoViewIfNeeded();
  await photograph(ana, "phone-lobby-away");
  await button(ana, "Free the seat").tap();
  await ana.getByText("A bot, unless").waitFor();

  await bo.goto(link);
  await bo.getByText("was freed").waitFor();
  await button(bo, "Try again").tap();
  await button(bo, "Join").waitFor();

  await button(cy, "Try again").tap();
  await join(cy, "Cyy");
  await ana.locator(".seats").getByText("Cyy").waitFor();
  await button(cy, "Menu").tap();
  await ana.getByText("A bot, unless").waitFor();
  await button(cy, "Back to the last table").tap();
  await button(cy, "Try again").tap();
  await join(cy, "Cy");
  await ana.locator(".seats").getByText("Cy", { exact: true }).waitFor();
});

test("a double tap frees one seat", async (t) => {
  const server = await startServer(t);
  const ana = await visit(t, server.url, PHONE);
  const link = await openTable(ana, 4);
  for (const name of ["Bo", "Cy"]) {
    const page = await visit(t, link, PHONE);
    await join(page, name);
    await page.locator(".seats").waitFor();
    await page.goto("about:blank");
  }
  await ana.getByRole("button", { name: "Free the seat" }).nth(1).waitFor();
  const tap = await aimAt(ana, "Free the seat");
  await tap();
  await ana.locator(".seats").getByText("Bo", { exact: true }).waitFor({ state: "detached" });
  await tap();
  await button(ana, "Start").tap();
  await ana.locator(".players").getByText("Cy").waitFor();
});

test("on a small phone, one who is typing the next move may still object", async (t) => {
  const server = await startServer(t);
  const ana = await visit(t, server.url, DESKTOP);
  const link = await openTable(ana, 2);
  const bo = await visit(t, link, { ...PHONE, viewport: { width: 375, height: 553 } });
  await join(bo, "Bo");
  await bo.locator(".seats").waitFor();
  await button(ana, "Start").click();
  await bo.locator(".hand .tile").first().tap();
  await bo.locator('[data-spot="0,1"]').tap();
  await bo.getByLabel("The word that links them").fill("wyvolk");
  await button(ana, "Hint").click();
  await button(ana, /^Lay$/).click();
  await button(bo, "Object").tap();
  await ana.locator(".history").getByText("is the new theme").waitFor();
});
