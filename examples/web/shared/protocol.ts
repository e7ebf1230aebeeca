/** What a page and its host say to each other, whether the host is a server or the page itself. */

import type { Command, ErrorData, Event, Mode, Updates } from "domimo";
import type { Settings } from "./settings.ts";

export const LONGEST_NAME = 20;
export const EVENTS_KEPT = 60;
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
  /** Before the game: one's own seat or, for whoever may start, that of somebody who is away. */
  | { type: "free"; seat: number }
  | { type: "rematch" }
  /** A server takes no notice of `seat`: it knows whose connection this is. */
  | { type: "command"; seat: number; command: Command }
  /** On a shared device, whose hand to show. */
  | { type: "look"; seat: number | null }
  /** The rules are being read, or no longer. A server does not wait for that. */
  | { type: "pause"; isPaused: boolean };

export interface Lobby {
  table: string;
  mode: Mode;
  players: number;
  people: { name: string; isAway: boolean }[];
  seat: number;
  mayStart: boolean;
}

export type Problem =
  | "bad_request"
  | "no_seat"
  | "no_server"
  | "no_table"
  | "replaced"
  | "table_full"
  | "too_busy"
  | "too_large";

export interface News {
  updates: Updates;
  /** What led to the updates' view, if they have one. */
  past?: readonly Event[];
}

export type Notice =
  | { type: "welcome"; table: string; token: string }
  /** Comes with each ping, which a page cannot see. */
  | { type: "alive" }
  | { type: "lobby"; lobby: Lobby }
  | ({ type: "updates"; seats: number[] } & News)
  | { type: "refused"; error: ErrorData }
  /** The last word: the page does not call again. */
  | { type: "problem"; problem: Problem };
