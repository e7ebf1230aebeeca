/** A deck file of one's own, read in the page's language unless it names another. */

import { Deck, type DeckData } from "domimo";
import { useMemo, useState } from "preact/hooks";
import { linksOf } from "./links.ts";
import { refusalOf, sentenceFor } from "./refusal.ts";
import { type Texts, useTexts } from "./texts.ts";

const NOTES_SHOWN = 4;

interface Chosen {
  name: string;
  bytes: ArrayBuffer;
}

interface Reading {
  deck?: DeckData;
  remarks: string[];
}

/** It outlasts the menu, for the next game. */
let lastChosen: Chosen | undefined;

export function useDeckFile(): [Reading, (file?: File) => Promise<void>] {
  const texts = useTexts();
  const [chosen, setChosen] = useState(lastChosen);
  async function choose(file?: File): Promise<void> {
    lastChosen = file && { name: file.name, bytes: await file.arrayBuffer() };
    setChosen(lastChosen);
  }
  return [useMemo(() => (chosen ? read(chosen, texts) : { remarks: [] }), [chosen, texts]), choose];
}

function read({ name, bytes }: Chosen, texts: Texts): Reading {
  const reading: Reading = { remarks: [] };
  const refusal = refusalOf(() => {
    const deck = Deck.parse(bytes, { language: texts.language });
    [reading.deck, reading.remarks] = [deck.toJSON(), describe(deck, name, texts)];
  });
  return refusal ? { remarks: [sentenceFor(refusal, texts)] } : reading;
}

function describe(deck: Deck, name: string, texts: Texts): string[] {
  const count = deck.cards.length;
  const missing = linksOf(deck.language).missing(deck);
  const unknown = missing.filter(({ id }) => id < count).length;
  const summary = [
    texts.deckRead(count, name),
    deck.language === texts.language && texts.deckLanguage,
    unknown > 0 && texts.deckUnknown(unknown),
  ];
  const notes = deck.report().notes.slice(0, NOTES_SHOWN);
  return [
    summary.filter(Boolean).join(" "),
    ...notes.map((note) => (texts.language === "fr" ? note.message_fr : note.message)),
  ];
}
