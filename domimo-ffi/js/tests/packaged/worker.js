import * as domimo from "./node_modules/domimo/dist/web.js";
import { play } from "./play.js";

postMessage(play(domimo));
