import { DomimoError, type Event, Game } from "domimo";

export const game: Game = new Game({ mode: "speed", players: 3, seed: 1n });

export function wordOf(what: Event | DomimoError): string | undefined {
  if (what instanceof DomimoError) return what.data.code === "same_family" ? what.data.word : "";
  return what.type === "card_placed" ? what.word : undefined;
}

export function dispose(): void {
  using copy = game.clone();
  // @ts-expect-error A vote says whether it accepts.
  copy.apply(0, { type: "vote", placement: 0 });
}
