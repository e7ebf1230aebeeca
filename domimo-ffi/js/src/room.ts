import {
  json,
  list,
  NULL,
  numbers,
  options,
  record,
  seconds,
  sized,
  text,
  whole,
} from "./arguments.js";
import type { Bot } from "./bot.js";
import {
  call,
  getJson,
  getNumber,
  getSeconds,
  getStruct,
  getTemporary,
  getText,
  recordAt,
  scope,
} from "./call.js";
import type { Deck } from "./deck.js";
import { Game } from "./game.js";
import { adopt, Handle, optionalPointerOf, pointerOf } from "./handle.js";
import type { Links } from "./links.js";
import type { Command, Pace, RoomStatus, Updates, View } from "./records.js";
import { type Actor, actorNumber, type Viewer, viewerNumber } from "./seats.js";
import { getView } from "./views.js";

/** A person's name, a bot, or a bot with a name. */
export type Seat = string | Bot | readonly [name: string, bot: Bot];

export interface RoomOptions {
  readonly seats: readonly Seat[];
  /** In seconds. What is left out has its default, and `null` turns a wait off. */
  readonly pace?: Partial<Pace>;
  /** Plays for whoever has left. A medium bot by default. */
  readonly standIn?: Bot;
}

export interface RoomLoadOptions {
  /** The room shares it, if its cards are the save's. */
  readonly deck?: Deck;
  /** The bots' own links, which a save leaves out: each once, by seat and then the stand-in's. */
  readonly links?: readonly Links[];
}

const PACE_SIZE = 64;

/**
 * Runs a game for people and bots. It reads no clock: `now` is the seconds since it was made, and
 * every call that takes it first does all that was due.
 */
export class Room extends Handle {
  /** Takes a copy of the game, which may be under way. */
  constructor(game: Game, choices: RoomOptions) {
    super("room", () => getNumber("room_new", pointerOf(game, "game"), nativeSetup(choices)));
  }

  /** Opens a save. Count on from its `now`. */
  static load(save: string, choices: RoomLoadOptions = {}): Room {
    return scope(() => {
      const { deck, links = [] } = options(choices, ["deck", "links"]);
      const tables = list(links, "links").map((table) => pointerOf(table, "links"));
      const inputs = [text(save, "save"), optionalPointerOf(deck, "deck"), numbers(tables)];
      return adopt(Room, "room", "room_load", ...inputs, tables.length);
    });
  }

  /** Plays a command. It throws what `Game.apply` would, or `too_early`. */
  send(actor: Actor, command: Command, now: number): void {
    scope(() => act(this, "room_send", [actorNumber(actor), record("command", command)], now));
  }

  /** Throws what `send` would at the room's present time, without playing the command. */
  check(actor: Actor, command: Command): void {
    scope(() => call("room_check", roomOf(this), actorNumber(actor), record("command", command)));
  }

  /** Lets bots and clocks act, each at its own exact time. */
  advance(now: number): void {
    scope(() => act(this, "room_advance", [], now));
  }

  /** A person has gone. After the pace's `absence`, a bot plays their seat. */
  leave(seat: number, now: number): void {
    scope(() => act(this, "room_leave", [whole(seat, "seat")], now));
  }

  rejoin(seat: number, now: number): void {
    scope(() => act(this, "room_rejoin", [whole(seat, "seat")], now));
  }

  /** Takes back the game's last command, whoever sent it. */
  undo(now: number): void {
    scope(() => act(this, "room_undo", [], now));
  }

  /** Once the game is finished, deals the next with the next seat first, and keeps the totals. */
  rematch(now: number): void {
    scope(() => act(this, "room_rematch", [], now));
  }

  view(viewer: Viewer = null): View {
    return scope(() => getView("room_view", roomOf(this), viewerNumber(viewer)));
  }

  /** The viewer's view as it was after `step` commands of this game. */
  replay(viewer: Viewer, step: number): View {
    return scope(() =>
      getView("room_replay", roomOf(this), viewerNumber(viewer), whole(step, "step")),
    );
  }

  /** Names, who is awaited and for what, deadlines, who is away and the totals. */
  status(viewer: Viewer = null): RoomStatus {
    return scope(() =>
      recordAt(getTemporary("room_status", "room_get_status", roomOf(this), viewerNumber(viewer))),
    );
  }

  /** What to send a client, which calls `follow`. The cursor is that of its last updates. */
  updates(viewer: Viewer, cursor = 0): Updates {
    return scope(() => {
      const inputs = [roomOf(this), viewerNumber(viewer), whole(cursor, "cursor", 0, 2 ** 32 - 1)];
      return getJson("updates_to_json", getTemporary("updates", "room_updates", ...inputs));
    });
  }

  /** The whole room as JSON text, secrets included. */
  save(): string {
    return scope(() => getText("room_save", roomOf(this)));
  }

  clone(): Room {
    return scope(() => adopt(Room, "room", "room_clone", roomOf(this)));
  }

  /** When to call `advance`, or `null` if nothing is due, as at the end. */
  get nextTime(): number | null {
    const time = scope(() => getSeconds("room_next_time", roomOf(this)));
    return time < 0 ? null : time;
  }

  /** The latest time that it has been given. */
  get now(): number {
    return scope(() => getSeconds("room_now", roomOf(this)));
  }

  /** Changes whenever there is something new to show. */
  get revision(): number {
    return scope(() => getNumber("room_revision", roomOf(this)));
  }

  /** A copy of the game as it stands, secrets included. */
  get game(): Game {
    return scope(() => adopt(Game, "game", "room_game", roomOf(this)));
  }
}

function roomOf(room: Room): number {
  return pointerOf(room, "room");
}

function act(room: Room, name: string, inputs: number[], now: number): void {
  call(name, roomOf(room), ...inputs, seconds(now, "now"));
}

function nativeSetup(choices: RoomOptions): number {
  const { seats, pace = {}, standIn } = options(choices, ["seats", "pace", "standIn"]);
  const occupants = list(seats, "seats").map(occupant);
  return sized(
    occupants.length,
    numbers(occupants.flat()),
    getStruct(PACE_SIZE, "pace_from_json", json(pace, "pace")),
    optionalPointerOf(standIn, "bot"),
  );
}

function occupant(seat: Seat): number[] {
  if (typeof seat === "string") return [...text(seat, "seats"), NULL];
  const [name, bot] = Array.isArray(seat) ? seat : ["", seat];
  return [...text(name, "seats"), pointerOf(bot, "bot")];
}
