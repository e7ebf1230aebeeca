import { constant, flag, NULL, options, record, type Seed, seed, sized } from "./arguments.js";
import { getJson, getNumber, getSeconds, getTemporary, recordAt, scope } from "./call.js";
import { LEVELS } from "./constants.js";
import type { Deck } from "./deck.js";
import { Handle, optionalPointerOf, pointerOf } from "./handle.js";
import type { Links } from "./links.js";
import type { Command, Level, Opinion, View } from "./records.js";

export interface BotOptions {
  /** The same seed and view give the same answer. */
  readonly seed?: Seed;
  /** By default, the built-in links of the view's language. */
  readonly links?: Links;
  /** Gives no benefit of the doubt about a card that it does not know. */
  readonly strict?: boolean;
  /** Believes a word that it does not know. */
  readonly lenient?: boolean;
  /** What an expert draws the unseen cards from. By default, its links' everyday words. */
  readonly deck?: Deck;
}

/** A player that sees views alone, and remembers nothing. */
export class Bot extends Handle {
  readonly level: Level;

  constructor(level: Level = "medium", choices: BotOptions = {}) {
    super("bot", () => nativeBot(level, choices));
    this.level = level;
  }

  /** A command that the game would accept from the viewer now, if the bot has one. */
  decide(view: View): Command | null {
    return scope(() => {
      const command = getTemporary("command", "bot_decide", ...looking(this, view));
      return command === NULL ? null : getJson<Command>("command_to_json", command);
    });
  }

  /** The seconds that it would think before acting on this view. */
  delay(view: View): number {
    return scope(() => getSeconds("bot_delay", ...looking(this, view)));
  }

  /** What it makes of the link that is open to objection, if there is one. */
  opinion(view: View): Opinion | null {
    return scope(() => {
      const opinion = getTemporary("opinion", "bot_opinion", ...looking(this, view));
      return opinion === NULL ? null : recordAt<Opinion>(opinion);
    });
  }
}

function looking(bot: Bot, view: View): number[] {
  return [pointerOf(bot, "bot"), record("view", view)];
}

function nativeBot(level: Level, choices: BotOptions): number {
  const known = options(choices, ["seed", "links", "strict", "lenient", "deck"]);
  const { links, deck, strict = false, lenient = false } = known;
  const bits = seed(known.seed ?? 0);
  const setup = sized(
    constant(LEVELS, level, "level"),
    Number(BigInt.asUintN(32, bits)),
    Number(bits >> 32n),
    optionalPointerOf(links, "links"),
    flag(strict, "strict"),
  );
  let bot = getTemporary("bot", "bot_new", setup);
  const cards = optionalPointerOf(deck, "deck");
  if (cards !== NULL) bot = getTemporary("bot", "bot_with_deck", bot, cards);
  return getNumber("bot_with_leniency", bot, flag(lenient, "lenient"));
}
