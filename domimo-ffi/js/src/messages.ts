import { json, options, record, text, texts, whole } from "./arguments.js";
import { getNumber, getText, type Input, scope } from "./call.js";
import { type Deck, getReport } from "./deck.js";
import type { DomimoError } from "./error.js";
import { Handle, pointerOf } from "./handle.js";
import type { Doubt, ErrorData, Event, View } from "./records.js";

export interface MessagesOptions {
  /** A name for each seat. */
  readonly names?: readonly string[];
  /** Sentences that replace the library's, as `catalogue` writes them. */
  readonly catalogue?: string;
}

/** Errors, events and drawings in the players' words. All but `toSvg` give plain text, not HTML. */
export class Messages extends Handle {
  constructor(language = "fr", choices: MessagesOptions = {}) {
    super("messages", () => {
      const { names = [], catalogue = "" } = options(choices, ["names", "catalogue"]);
      const inputs = [text(language, "language"), texts(names, "names")];
      return getNumber("messages_new", ...inputs, text(catalogue, "catalogue"));
    });
  }

  /** A seat's name, or else "Player 1" for seat 0. */
  player(seat: number): string {
    return scope(() => write(this, "player", whole(seat, "seat")));
  }

  /** Why a command or an input was refused. */
  error(error: DomimoError | ErrorData): string {
    return scope(() => write(this, "error", record("error", error)));
  }

  /** What happened. It never names a card that was drawn. */
  event(event: Event): string {
    return scope(() => write(this, "event", record("events", event), 0));
  }

  /** Why a bot objected. */
  doubt(doubt: Doubt): string {
    return scope(() => write(this, "doubt", json(doubt, "doubt")));
  }

  /** A deck's report. */
  report(deck: Deck): string {
    return scope(() => write(this, "report", getReport(deck)));
  }

  /** Draws a view for a terminal. */
  toText(view: View): string {
    return scope(() => write(this, "to_text", record("view", view)));
  }

  toSvg(view: View): string {
    return scope(() => write(this, "to_svg", record("view", view)));
  }

  /** Every sentence, as `key = sentence` lines: the file to translate. */
  catalogue(): string {
    return scope(() => write(this, "catalogue"));
  }
}

function write(messages: Messages, what: string, ...inputs: Input[]): string {
  return getText(`messages_${what}`, pointerOf(messages, "messages"), ...inputs);
}
