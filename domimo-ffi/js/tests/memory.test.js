import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Bot, Game, init, Links, Room } from "domimo/slim";
import { bytesAt } from "../dist/instance.js";

const deal = () => new Game({ mode: "speed", players: 3, seed: 1 });
const memorySize = () => bytesAt(0, 0).buffer.byteLength;

test("the slim entry says that it needs init", async () => {
  assert.throws(deal, /init\(\)/);
  await init(readFileSync(new URL("../dist/domimo.wasm", import.meta.url)));
  assert.equal(deal().view().players, 3);
});

test("a freed object says so, and what was made from it goes on", () => {
  const game = deal();
  const room = new Room(game, { seats: ["a", "b", "c"] });
  game.free();
  game[Symbol.dispose]();
  assert.throws(() => game.view(), /freed/);
  assert.equal(room.view().players, 3);
});

test("calls and refusals leave nothing behind", () => {
  const [game, links, bot] = [deal(), new Links(), new Bot("hard")];
  const use = () => {
    const view = game.view(1);
    return [links.hints(view), bot.decide(view), game.save(), assert.throws(() => game.undo())];
  };
  use();
  const size = memorySize();
  for (let count = 0; count < 2000; count += 1) use();
  assert.equal(memorySize(), size);
});

test("forgotten objects are freed", async () => {
  const start = memorySize();
  for (let batch = 0; batch < 40; batch += 1) {
    for (let count = 0; count < 500; count += 1) deal();
    globalThis.gc();
    await setTimeout(5);
  }
  // Kept, they would take tens of megabytes.
  assert.ok(memorySize() - start < 5e6);
});
