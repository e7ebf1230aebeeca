import assert from "node:assert/strict";
import { test } from "node:test";
import { button, chooseDeck, DESKTOP, PHONE, photograph, staticUrl, visit } from "./browser.js";

test("above a keyboard, a refusal shows though a question is open", async (t) => {
  const page = await visit(t, staticUrl, PHONE);
  await button(page, "Play here").tap();
  await button(page, "Hint").tap();
  await button(page, /^Lay$/).tap();
  while (!(await button(page, "Hint").count())) {
    await button(page, /Fine by me|It holds/).evaluateAll(([one]) => one?.click());
    await page.clock.runFor(500);
  }
  await button(page, "Fine by me").waitFor();
  await button(page, "Hint").tap();
  const card = await page.locator(".hand [aria-pressed=true]").textContent();
  for (const [width, height] of [
    [390, 340],
    [750, 150],
  ]) {
    await page.setViewportSize({ width, height });
    await page.locator(".composer input").fill("");
    await page.keyboard.type(card);
    await page
      .locator(".composer")
      .getByText(/family/)
      .waitFor();
    const box = await page.locator(".composer").boundingBox();
    assert.ok(box.y > -1 && box.y + box.height < height + 1, JSON.stringify(box));
  }
});

test("names and wide words are written whole on a phone", async (t) => {
  const page = await visit(t, staticUrl, PHONE);
  const words = "mushroom museum mammoth chameau mensonge campagne hammam wombat".split(" ");
  await page.getByLabel("Your name").fill("Marie-Claire");
  await page.getByLabel("Others on this device").fill("Marie-Hélène");
  await chooseDeck(page, "words.txt", [...words, ...words].join("\n"));
  await button(page, "Play here").tap();
  await button(page, "show my cards").tap();
  await photograph(page, "phone-names");
  const cut = (all) => all.filter((one) => one.scrollWidth > one.clientWidth).length;
  assert.equal(await page.locator(".players bdi").evaluateAll(cut), 0);
  const lines = await page.locator(".hand .card-text").evaluateAll((all) =>
    all.map((text) => {
      const range = document.createRange();
      range.selectNodeContents(text);
      return range.getClientRects().length;
    }),
  );
  assert.deepEqual(lines, [1, 1, 1, 1]);
});

test("dragging the table picks nothing", async (t) => {
  const page = await visit(t, staticUrl, DESKTOP);
  await button(page, "Play here").click();
  const cell = page.locator('[data-spot="1,0"]');
  const { x, y } = await cell.boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 30, { steps: 5 });
  await page.mouse.up();
  assert.equal(await cell.getAttribute("aria-pressed"), "false");
  await cell.click();
  assert.equal(await cell.getAttribute("aria-pressed"), "true");
});

test("eight long names leave every button on a small screen", async (t) => {
  const names = [..."ABCDEFG"].map((letter) => `${letter}nne-Marie Dominique`);
  for (const mode of ["Speed", "Strategy"]) {
    const page = await visit(t, staticUrl, { ...PHONE, viewport: { width: 320, height: 568 } });
    await page.getByLabel("Others on this device").fill(names.join());
    await page.getByLabel(mode).check();
    await button(page, "Play here").tap();
    if (mode === "Strategy") {
      for (const name of ["show my cards", "Hint", /^Lay$/]) await button(page, name).tap();
    }
    await button(page, names[6]).waitFor();
    await photograph(page, `long-names-${mode}`);
  }
});
