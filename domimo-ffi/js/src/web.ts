/** The entry for browsers, workers and bundlers. */

import { init } from "./instance.js";

export * from "./slim.js";

await init(new URL("./domimo.wasm", import.meta.url));
