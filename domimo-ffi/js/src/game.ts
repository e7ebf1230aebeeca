import {
  json,
  list,
  numbers,
  object,
  options,
  randomSeed,
  record,
  type Seed,
  seed,
  text,
  whole,
} from "./arguments.js";
import type { Bot } from "./bot.js";
import { call, getNumber, getSeed, getTemporary, getText, numberAt, scope } from "./call.js";
import { Deck } from "./deck.js";
import { adopt, Handle, optionalPointerOf, pointerOf } from "./handle.js";
import type { Command, Deck as DeckData, Event, Setup as SetupData, View } from "./records.js";
import { type Actor, actorNumber, type Viewer, viewerNumber } from "./seats.js";
import { getEvents, getView } from "./views.js";

/** A setup's JSON form, in which the seed may also be a `bigint` and the deck a `Deck`. */
export interface Setup extends Omit<SetupData, "seed" | "deck"> {
  /** Drawn at random if not given. */
  readonly seed?: Seed | null;
  readonly deck?: Deck | DeckData | string | null;
}

/** Where the deck lies among the 32-bit words of `domimo_setup`. */
const SETUP_DECK = 6;

/** A whole game, secrets included. It has no clock: a `Room` has. */
export class Game extends Handle {
  constructor(setup: Setup) {
    super("game", () => getNumber("game_new", nativeSetup(setup)));
  }

  /** Opens a save. If its cards are those of `deck`, the game shares them. */
  static load(save: string, choices: { readonly deck?: Deck } = {}): Game {
    return scope(() => {
      const { deck } = options(choices, ["deck"]);
      return deck
        ? adopt(Game, "game", "game_load_sharing", pointerOf(deck, "deck"), text(save, "save"))
        : adopt(Game, "game", "game_load", text(save, "save"));
    });
  }

  /** A game that fits a view, with the hidden cards drawn from those that the viewer has not seen. */
  static imagine(view: View, choices: { readonly deck?: Deck; readonly seed?: Seed } = {}): Game {
    return scope(() => {
      const { deck, seed: given = randomSeed() } = options(choices, ["deck", "seed"]);
      const inputs = [record("view", view), optionalPointerOf(deck, "deck"), seed(given)];
      return adopt(Game, "game", "game_imagine", ...inputs);
    });
  }

  /** Plays a command, and gives the new events as the actor may see them. */
  apply(actor: Actor, command: Command): readonly Event[] {
    return scope(() =>
      getEvents("game_apply", gameOf(this), actorNumber(actor), record("command", command)),
    );
  }

  /** Throws what `apply` would, without playing the command. */
  check(actor: Actor, command: Command): void {
    scope(() => call("game_check", gameOf(this), actorNumber(actor), record("command", command)));
  }

  /** What a seat or a spectator may know now. */
  view(viewer: Viewer = null): View {
    return scope(() => getView("game_view", gameOf(this), viewerNumber(viewer)));
  }

  /** The events whose `seq` is `since` or more, as the viewer may see them. */
  events(viewer: Viewer = null, since = 0): readonly Event[] {
    return scope(() =>
      getEvents("game_events", gameOf(this), viewerNumber(viewer), whole(since, "since")),
    );
  }

  /** Takes back the last accepted command. */
  undo(): void {
    scope(() => call("game_undo", gameOf(this)));
  }

  /** Has a bot for each seat play the game to its end. */
  playOut(bots: readonly Bot[]): void {
    scope(() => {
      const pointers = list(bots, "bots").map((bot) => pointerOf(bot, "bot"));
      call("game_play_out", gameOf(this), numbers(pointers), pointers.length);
    });
  }

  /** The whole game as JSON text, secrets included. Every later release opens it. */
  save(): string {
    return scope(() => getText("game_try_save", gameOf(this)));
  }

  clone(): Game {
    return scope(() => adopt(Game, "game", "game_clone", gameOf(this)));
  }

  get isFinished(): boolean {
    return scope(() => getNumber("game_is_finished", gameOf(this)) !== 0);
  }

  /** It gives every hand away, so keep it from the players. */
  get seed(): bigint {
    return scope(() => getSeed("game_seed", gameOf(this)));
  }

  get deck(): Deck {
    return scope(() => adopt(Deck, "deck", "game_deck", gameOf(this)));
  }
}

function gameOf(game: Game): number {
  return pointerOf(game, "game");
}

function nativeSetup(setup: Setup): number {
  const { deck, seed: given, ...rest } = object(setup, "setup");
  const shared = deck instanceof Deck ? deck : undefined;
  const written = json({ ...rest, deck: shared ? undefined : deck }, "setup");
  const read = getTemporary(
    "setup",
    "setup_from_json_seeded",
    written,
    seed(given ?? randomSeed()),
  );
  if (!shared) return read;
  const words = Array.from({ length: numberAt(read) / 4 }, (_, at) => numberAt(read + 4 * at));
  words[SETUP_DECK] = pointerOf(shared, "deck");
  return numbers(words);
}
