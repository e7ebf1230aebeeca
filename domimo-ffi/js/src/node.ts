/** The entry for Node, whose `fetch` reads no files. */

import { readFile } from "node:fs/promises";
import { init } from "./instance.js";

export * from "./slim.js";

await init(await readFile(new URL("./domimo.wasm", import.meta.url)));
