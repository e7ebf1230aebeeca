import { text } from "./arguments.js";
import { getNumber, scope } from "./call.js";

/** Whether two announcements count as one word. */
export function sameWord(word: string, other: string, language = "fr"): boolean {
  return compare("same_word", word, other, language);
}

/** Whether an announcement has a word of the same family as a card's text. */
export function sameFamily(card: string, word: string, language = "fr"): boolean {
  return compare("same_family", card, word, language);
}

function compare(name: string, one: string, other: string, language: string): boolean {
  return scope(
    () => getNumber(name, text(one, "word"), text(other, "word"), text(language, "language")) !== 0,
  );
}
