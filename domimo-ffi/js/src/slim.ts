/** The entry `domimo/slim`, for those who load `domimo.wasm` themselves, with `init`. */

export type { FileData, Seed } from "./arguments.js";
export { Bot, type BotOptions } from "./bot.js";
export { Deck, type DeckNote, type DeckReport, type ParseOptions } from "./deck.js";
export { DomimoError } from "./error.js";
export { Game, type Setup } from "./game.js";
export { init } from "./instance.js";
export { type LinkRow, Links } from "./links.js";
export { Messages, type MessagesOptions } from "./messages.js";
export type * from "./records.js";
export type { Deck as DeckData } from "./records.js";
export { Room, type RoomLoadOptions, type RoomOptions, type Seat } from "./room.js";
export { type Actor, HOST, type Viewer } from "./seats.js";
export { after, check, checkWord, follow } from "./views.js";
export { sameFamily, sameWord } from "./words.js";
