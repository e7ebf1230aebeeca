import * as domimo from "domimo";
import { play } from "./play.js";

postMessage(play(domimo));
