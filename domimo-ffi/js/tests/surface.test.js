// The public interface, against surface.txt. Each line there is one promise, worded so that a
// compatible change only adds lines.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { read } from "./support.js";

const declarationsOf = (module) =>
  read(`domimo-ffi/js/dist/${module}.d.ts`)
    .replace(/\/\*.*?\*\/|\/\/.*?$/gms, "")
    .replace(/\{\n\s*([^\n]*(?:\n {8}[^\n]*)*)\n {4}\}/g, (_, fields) => `{ ${fields} }`)
    .split(/^export (?:declare )?/m)
    .map((text) => text.trim())
    .filter((text) => /^(class|interface|type|function|const) \w/.test(text));

const nameOf = (declaration) => declaration.match(/^\w+ (\w+)/)[1];

function promises(declaration) {
  const [head, ...members] = declaration.split(/\n {4}(?=\S)|\n\}/);
  const lines = head.startsWith("type")
    ? head
        .split(" = ")[1]
        .replace(/;$/, "")
        .split(" | ")
        .map((one) => `${nameOf(head)} may be ${one}`)
    : [
        head.replace(/ \{$/, ""),
        ...members.filter((one) => one.trim()).map((one) => `${nameOf(head)}: ${one}`),
      ];
  return lines.map((line) => line.replace(/\s+/g, " ").trim());
}

function listing() {
  const exported = read("domimo-ffi/js/dist/slim.d.ts").matchAll(/export (.*) from "\.\/(\w+)/g);
  const modules = [...exported].map(([, names, module]) => [names, module]);
  return [...modules, ["Handle", "handle"]].flatMap(([names, module]) =>
    declarationsOf(module)
      .filter((one) => names.includes("*") || names.split(/\W+/).includes(nameOf(one)))
      .flatMap(promises),
  );
}

test("the interface only grows", () => {
  const pinned = read("domimo-ffi/js/tests/surface.txt").split("\n").filter(Boolean);
  const actual = [...new Set(listing())].sort();
  const gone = pinned.filter((line) => !actual.includes(line));
  assert.deepEqual(gone, [], "Programs rely on these. Restore them, and add beside them.");
  if (process.env.UPDATE_SURFACE) {
    return writeFileSync(new URL("surface.txt", import.meta.url), `${actual.join("\n")}\n`);
  }
  const added = actual.filter((line) => !pinned.includes(line));
  assert.deepEqual(added, [], "Hide these, or promise them with `UPDATE_SURFACE=1 tests/run js`.");
});
