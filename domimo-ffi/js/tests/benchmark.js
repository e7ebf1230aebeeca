// After ../build:  node tests/benchmark.js

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { Bot, Game } from "domimo";

const DIST = new URL("../dist/", import.meta.url);
const START = `
  const start = performance.now();
  const { Game, Links } = await import("domimo");
  const view = new Game({ mode: "strategy", players: 4, seed: 1 }).view(0);
  const dealt = performance.now() - start;
  new Links("fr").hints(view);
  console.log(JSON.stringify([dealt, performance.now() - start]));`;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const shipped = readdirSync(DIST).filter((name) => /\.(js|wasm)$/.test(name));
const files = shipped.map((name) => readFileSync(new URL(name, DIST)));
const forms = { plain: (bytes) => bytes, gzip: gzipSync, brotli: brotliCompressSync };
for (const [name, compress] of Object.entries(forms)) {
  const size = files.reduce((sum, file) => sum + compress(file).length, 0);
  console.log(`${name}: ${(size / 1e6).toFixed(2)} MB`);
}

const starts = Array.from({ length: 21 }, () =>
  JSON.parse(execFileSync(process.execPath, ["--input-type=module"], { input: START, cwd: DIST })),
);
console.log(`import and a first game: ${median(starts.map(([dealt]) => dealt)).toFixed(0)} ms`);
console.log(`with a first hint: ${median(starts.map(([, hinted]) => hinted)).toFixed(0)} ms`);

const game = new Game({ mode: "strategy", players: 4, seed: 1 });
game.playOut(Array(4).fill(new Bot()));
const start = performance.now();
for (let count = 0; count < 1000; count += 1) game.view(0);
console.log(`a view of a full table: ${(performance.now() - start).toFixed(0)} µs`);
