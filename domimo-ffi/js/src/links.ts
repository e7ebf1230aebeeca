import { constant, type FileData, file, list, numbers, record, text, texts } from "./arguments.js";
import {
  frozen,
  getBorrowedText,
  getEach,
  getJson,
  getNumber,
  getStruct,
  getTemporary,
  getText,
  type Input,
  numberAt,
  recordAt,
  scope,
} from "./call.js";
import { STRENGTHS } from "./constants.js";
import type { Deck } from "./deck.js";
import { adopt, Handle, pointerOf } from "./handle.js";
import { allocate } from "./instance.js";
import type { Card, Hint, Opinion, PlaceCard, Strength, Verdict, View } from "./records.js";
import { move } from "./views.js";

/** A word, the text of a card that it evokes, and how readily. */
export type LinkRow = readonly [word: string, card: string, strength: Strength];

/** Where the fields of `domimo_hint` lie. */
const HINT = { size: 16, strength: 4, command: 12 };

/** Which words evoke which cards. It never changes: the `with…` methods give another. */
export class Links extends Handle {
  /** The model-labelled links between the everyday words of `"fr"` or `"en"`. */
  constructor(language = "fr") {
    super("links", () => getNumber("links_builtin", text(language, "language")));
  }

  /** No links, in any language, to be given a game's own. */
  static empty(language: string): Links {
    return scope(() => adopt(Links, "links", "links_empty", text(language, "language")));
  }

  withRows(rows: readonly LinkRow[]): Links {
    return scope(() => {
      const all = list(rows, "rows").map((row) => list(row, "rows") as LinkRow);
      const [words] = texts(
        all.map(([word]) => word),
        "word",
      );
      const [cards] = texts(
        all.map(([, card]) => card),
        "card",
      );
      const strengths = numbers(all.map(([, , name]) => constant(STRENGTHS, name, "strength")));
      return derive(this, "links_with_rows", words, cards, strengths, all.length);
    });
  }

  /** Adds the rows of a spreadsheet: a word, a card and a strength. */
  withFile(data: FileData): Links {
    return scope(() => derive(this, "links_with_file", file(data)));
  }

  /** Links whose hints and bots never say these words. */
  without(words: readonly string[]): Links {
    return scope(() => derive(this, "links_without", texts(words, "words")));
  }

  /** The words that evoke all of the cards, best first. */
  suggest(cards: readonly (Card | string)[]): readonly string[] {
    return scope(() => {
      const words = getTemporary("words", "links_suggest", linksOf(this), cardTexts(cards));
      return getEach("words", words, (index) => getBorrowedText("words_get", words, index));
    });
  }

  /** The link's merit alone. Whether the word is allowed is for `checkWord` to say. */
  judge(word: string, cards: readonly (Card | string)[]): Verdict {
    return this.weigh(word, cards).verdict;
  }

  /** The verdict, with a score and the card that fits least. */
  weigh(word: string, cards: readonly (Card | string)[]): Opinion {
    return scope(() => {
      const inputs = [linksOf(this), text(word, "word"), cardTexts(cards)];
      return recordAt(getTemporary("opinion", "links_weigh", ...inputs));
    });
  }

  /** The viewer's moves that have a link, best first. */
  hints(view: View): readonly Hint[] {
    return scope(() => {
      const hints = getTemporary("hints", "links_hints", linksOf(this), record("view", view));
      return getEach("hints", hints, (index) =>
        hintAt(getStruct(HINT.size, "hints_get", hints, index), view),
      );
    });
  }

  /** An allowed word for a card in hand and a cell: the best link, or else the nearest bluff. */
  bestWord(view: View, card: number, x: number, y: number): string {
    return scope(() => getText("links_best_word", linksOf(this), ...move(view, card, x, y)));
  }

  /** A deck's cards and themes that no word evokes. */
  missing(deck: Deck): readonly Card[] {
    return scope(() => getCards("links_missing", this, deck));
  }

  /** Those that are known, but have fewer than 20 words. */
  thin(deck: Deck): readonly Card[] {
    return scope(() => getCards("links_thin", this, deck));
  }

  get language(): string {
    return scope(() => getText("links_language", linksOf(this)));
  }
}

function linksOf(links: Links): number {
  return pointerOf(links, "links");
}

function derive(links: Links, name: string, ...inputs: Input[]): Links {
  return adopt(Links, "links", name, linksOf(links), ...inputs);
}

function cardTexts(cards: readonly (Card | string)[]): Input {
  const each = list(cards, "cards").map((card) => (typeof card === "string" ? card : card?.text));
  return texts(each, "cards");
}

function getCards(name: string, links: Links, deck: Deck): readonly Card[] {
  const inputs = [linksOf(links), pointerOf(deck, "deck")];
  const cards = [...deck.cards, ...deck.themes];
  const ids = allocate(4 * cards.length);
  const length = getNumber(name, ...inputs, ids, cards.length);
  return frozen(Array.from({ length }, (_, index) => cards[numberAt(ids + 4 * index)] as Card));
}

function hintAt(hint: number, view: View): Hint {
  const { card, x, y, word } = getJson<PlaceCard>("command_to_json", numberAt(hint + HINT.command));
  const strength = numberAt(hint + HINT.strength) === STRENGTHS.strong ? "strong" : "loose";
  const held = structuredClone(view.hand.find(({ id }) => id === card) as Card);
  return { card: held, x, y, word: word ?? "", strength };
}
