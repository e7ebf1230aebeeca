import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { read } from "./support.js";

test("the manual's code runs", () => {
  const blocks = [...read("docs/javascript.md").matchAll(/^```js\n(.*?)^```/gms)];
  const input = blocks.map(([, code]) => code).join("\n");
  const cwd = new URL("..", import.meta.url);
  const output = execFileSync(process.execPath, ["--input-type=module"], { input, cwd });
  assert.match(String(output), /Ana lays/);
});
