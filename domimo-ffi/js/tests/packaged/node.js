import * as domimo from "domimo";
import { play } from "./play.js";

console.log(play(domimo));
