/** What a page and its host say to each other, whether the host is a server or the page itself. */

import type { Command, ErrorData, Updates } from "domimo";
import type { Settings } from "./settings.ts";

export const LONGEST_NAME = 20;
export const LARGEST_MESSAGE = 256 * 1024;
/** A connection has this long to say hello, and to answer each ping. */
export const SILENT_SECONDS = 20;

/** A connection's first message. */
export type Hello =
  | { type: "open"; settings: Settings; name: string }
  | { type: "join"; table: string; name: string }
  | { type: "return"; table: string; token: string };

export type Request =
  | { type: "start" }
  | { type: "rematch" }
  /** A server takes no notice of `seat`: it knows whose connection this is. */
  | { type: "command"; seat: number; command: Command }
  /** On a shared device, whose hand to show. */
  | { type: "look"; seat: number | null };

export interface Lobby {
  table: string;
  names: string[];
  players: number;
  mayStart: boolean;
}

export type Problem =
  "bad_request" | "no_server" | "no_table" | "replaced" | "too_busy" | "too_large";

export type Notice =
  | { type: "welcome"; table: string; token: string }
  /** Comes with each ping, which a page cannot see. */
  | { type: "alive" }
  | { type: "lobby"; lobby: Lobby }
  | { type: "updates"; updates: Updates; seats: number[] }
  | { type: "refused"; error: ErrorData }
  /** The last word: the page does not call again. */
  | { type: "problem"; problem: Problem };
