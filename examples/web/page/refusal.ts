import { DomimoError, type ErrorData, Messages } from "domimo";
import type { Texts } from "./texts.ts";

/** Runs `action`, and gives the library's refusal if there is one. */
export function refusalOf(action: () => unknown): DomimoError | undefined {
  try {
    action();
  } catch (error) {
    if (error instanceof DomimoError) return error;
    throw error;
  }
}

/** For the screens before a game, where no player has a name yet. */
export function sentenceFor(refusal: DomimoError | ErrorData, texts: Texts): string {
  return new Messages(texts.language).error(refusal);
}
