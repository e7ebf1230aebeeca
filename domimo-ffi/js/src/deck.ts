import { type FileData, file, json, options, text, texts } from "./arguments.js";
import {
  frozen,
  getJson,
  getNumber,
  getStruct,
  getTemporary,
  numberAt,
  scope,
  textAt,
} from "./call.js";
import { adopt, Handle, pointerOf } from "./handle.js";
import type { Card, Deck as DeckData, Mode } from "./records.js";

export interface ParseOptions {
  /** For a file that does not name its own. French by default. */
  readonly language?: string;
  /** Added to the file's. A deck that is neither French nor English needs some. */
  readonly themes?: readonly string[];
  /** A WHATWG label such as `"macintosh"`, or `"ibm850"`. UTF-8 needs none. */
  readonly encoding?: string;
}

/** Something that a deck's author would want to know. */
export interface DeckNote {
  readonly code: string;
  readonly message: string;
  readonly message_fr: string;
  /** The ids of the cards that it is about. */
  readonly cards: readonly number[];
  readonly line?: number;
}

export interface DeckReport {
  readonly cards: number;
  readonly themes: number;
  /** The most players that the deck seats by the rulebook, or 0 if it is too small. */
  readonly max_players: Readonly<Record<Mode, number>>;
  readonly notes: readonly DeckNote[];
}

interface Contents {
  readonly language: string;
  readonly cards: readonly Card[];
  readonly themes: readonly Card[];
}

/** Where the fields of `domimo_deck_info` and `domimo_card` lie. */
const INFO = { size: 36, cardCount: 4, themeCount: 8, cards: 16, themes: 20, language: 28 };
const CARD = { id: 4, text: 8, key: 16, family: 32, familyCount: 36 };

const contents = new WeakMap<Deck, Contents>();

/** Cards and themes, checked once. Any number of games can share a deck. */
export class Deck extends Handle {
  constructor(data: DeckData) {
    super("deck", () => getNumber("deck_from_json", json(data, "deck")));
  }

  /** `"fr"`, `"en"`, `"large-fr"` or `"large-en"`. */
  static builtin(name: string): Deck {
    return scope(() => adopt(Deck, "deck", "deck_builtin", text(name, "name")));
  }

  /** Reads a deck file: a list of words, a spreadsheet's CSV or TSV, or JSON. */
  static parse(data: FileData, choices: ParseOptions = {}): Deck {
    return scope(() => {
      const known = options(choices, ["language", "themes", "encoding"]);
      const { language = "fr", themes = [], encoding = "" } = known;
      const how = [text(language, "language"), texts(themes, "themes"), text(encoding, "encoding")];
      return adopt(Deck, "deck", "deck_parse_with", file(data), ...how);
    });
  }

  get language(): string {
    return contentsOf(this).language;
  }

  get cards(): readonly Card[] {
    return contentsOf(this).cards;
  }

  get themes(): readonly Card[] {
    return contentsOf(this).themes;
  }

  /** Looks the deck over. Nothing in the report makes it invalid. */
  report(): DeckReport {
    return scope(() => getJson("deck_report_to_json", getReport(this)));
  }

  toJSON(): DeckData {
    return scope(() => getJson("deck_to_json", pointerOf(this, "deck")));
  }
}

/** @internal */
export function getReport(deck: Deck): number {
  return getTemporary("deck_report", "deck_report_new", pointerOf(deck, "deck"));
}

function contentsOf(deck: Deck): Contents {
  if (!contents.has(deck)) contents.set(deck, frozen(scope(() => read(deck))));
  return contents.get(deck) as Contents;
}

function read(deck: Deck): Contents {
  const info = getStruct(INFO.size, "deck_read", pointerOf(deck, "deck"));
  const pile = (cards: number, count: number): Card[] =>
    Array.from({ length: numberAt(info + count) }, (_, index) =>
      cardAt(numberAt(numberAt(info + cards) + 4 * index)),
    );
  return {
    language: textAt(info + INFO.language),
    cards: pile(INFO.cards, INFO.cardCount),
    themes: pile(INFO.themes, INFO.themeCount),
  };
}

function cardAt(card: number): Card {
  const key = textAt(card + CARD.key);
  const family = Array.from({ length: numberAt(card + CARD.familyCount) }, (_, index) =>
    textAt(numberAt(card + CARD.family) + 8 * index),
  );
  return {
    id: numberAt(card + CARD.id),
    text: textAt(card + CARD.text),
    ...(family.length > 0 && { family }),
    ...(key !== "" && { key }),
  };
}
