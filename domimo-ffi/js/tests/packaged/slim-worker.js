import wasm from "domimo/domimo.wasm?url";
import * as domimo from "domimo/slim";
import { play } from "./play.js";

domimo.init(wasm).then(() => postMessage(play(domimo)));
