import {
  Bot,
  type DeckData,
  Game,
  type Level,
  type Mode,
  type Pace,
  Room,
  type Seat,
} from "domimo";

export interface Settings {
  mode: Mode;
  players: number;
  level: Level;
  deck: string | DeckData;
}

const BOT_NAMES = ["Alfa", "Bravo", "Coco", "Delta", "Écho", "Fox", "Gala", "Hugo"];

/** Bots think as long as people do, which is fair in a race but dull to wait for. */
const THINKING = { speed: 1, strategy: 0.4 };

/** A second Ana is "Ana 2". */
export function toldApart(names: string[]): string[] {
  const given = new Set<string>();
  for (const name of names) {
    let free = name;
    for (let number = 2; given.has(free); number += 1) free = `${name} ${number}`;
    given.add(free);
  }
  return [...given];
}

/** The people take the first seats, and bots the rest. */
export function openRoom(settings: Settings, names: string[], pace: Partial<Pace> = {}): Room {
  const { mode, players, level, deck } = settings;
  const game = new Game({ mode, players, deck });
  const bots = BOT_NAMES.filter((name) => !names.includes(name))
    .slice(0, players - names.length)
    .map((name, seed): Seat => [name, new Bot(level, { seed })]);
  return new Room(game, {
    seats: [...toldApart(names), ...bots],
    pace: { thinking: THINKING[mode], ...pace },
  });
}
