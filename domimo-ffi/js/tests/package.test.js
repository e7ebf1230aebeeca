// The tarball, installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import * as domimo from "domimo";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";
import { play } from "./packaged/play.js";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const EXPECTED = play(domimo);
const root = mkdtempSync(join(tmpdir(), "domimo-"));
const vite = { root, logLevel: "error", worker: { format: "es" } };
const run = (program, ...words) => String(execFileSync(program, words, { cwd: root })).trim();
let browser;

before(async () => {
  cpSync(join(PACKAGE, "tests/packaged"), root, { recursive: true });
  writeFileSync(join(root, "package.json"), '{"type": "module"}');
  run("npm", "install", "--silent", "--offline", run("npm", "pack", "--silent", PACKAGE));
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
});

after(async () => {
  await browser?.close();
  rmSync(root, { recursive: true });
});

async function assertPlays(server, path, times) {
  const page = await browser.newPage();
  const results = [];
  page.on("console", (line) => line.text().startsWith("Scores") && results.push(line.text()));
  try {
    const done = page.waitForEvent("console", () => results.length === times);
    await page.goto(server.resolvedUrls.local[0] + path);
    await done;
    assert.deepEqual(results, Array(times).fill(EXPECTED));
  } finally {
    await page.close();
    await server.close();
  }
}

test("in Node", () => assert.equal(run(process.execPath, "node.js"), EXPECTED));

test("at most 1.5 MB to download", () => {
  const dist = join(root, "node_modules/domimo/dist");
  const shipped = readdirSync(dist).filter((name) => /\.(js|wasm)$/.test(name));
  assert.ok(shipped.includes("domimo.wasm"));
  const sizes = shipped.map((name) => gzipSync(readFileSync(join(dist, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= 1_500_000, `${total} bytes with gzip`);
});

test("with its types, with or without the browser's", () => {
  const tsc = join(PACKAGE, "node_modules/.bin/tsc");
  for (const lib of ["esnext,dom", "esnext"]) {
    const options = ["--noEmit", "--strict", "--target", "esnext", "--lib", lib];
    assert.equal(run(tsc, ...options, "typed.ts"), "");
  }
});

test("from a plain script and its worker", async () => {
  await assertPlays(await preview({ ...vite, build: { outDir: "." } }), "plain.html", 2);
});

test("in a Vite build and its workers", async () => {
  await build(vite);
  await assertPlays(await preview(vite), "", 3);
});

test("in Vite's development server", async () => {
  const optimizeDeps = { entries: ["index.html", "*-worker.js"] };
  await assertPlays(await (await createServer({ ...vite, optimizeDeps })).listen(), "", 3);
});
