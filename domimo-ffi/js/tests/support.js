import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DomimoError } from "domimo";

export const ROOT = new URL("../../../", import.meta.url);

export const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof DomimoError) return error;
    throw error;
  }
  assert.fail("It was accepted.");
}

export const placing = ({ card, x, y, word }) => ({
  type: "place_card",
  card: card.id,
  x,
  y,
  word,
});
