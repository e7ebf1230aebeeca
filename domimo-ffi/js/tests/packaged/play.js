export function play({ Bot, Game }) {
  const game = new Game({ mode: "strategy", players: 2, seed: 7 });
  game.playOut([new Bot("hard"), new Bot("easy")]);
  return `Scores: ${game.view().scores}`;
}
