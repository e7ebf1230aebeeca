/** What a client can do with a view alone. */

import { coordinate, NULL, record, text, whole } from "./arguments.js";
import { call, getEach, getJson, getTemporary, type Input, scope } from "./call.js";
import type { Command, Event, Updates, View } from "./records.js";

/** Throws what the game would refuse from the viewer, or from the host for a spectator. */
export function check(view: View, command: Command): void {
  scope(() => call("view_check", record("view", view), record("command", command)));
}

/** Throws if the word is not allowed for this card and cell, whatever the turn. */
export function checkWord(view: View, card: number, x: number, y: number, word: string): void {
  scope(() => call("view_check_word", ...move(view, card, x, y), text(word, "word")));
}

/** The view that follows an event, which must be its next one. */
export function after(view: View, event: Event): View {
  return scope(() => getView("view_after", record("view", view), record("events", event), 0));
}

/** A client's view after a room's updates. It has none before the first. */
export function follow(view: View | null, updates: Updates): View {
  return scope(() =>
    getView("updates_follow", record("updates", updates), view ? record("view", view) : NULL),
  );
}

/** @internal */
export function move(view: View, card: number, x: number, y: number): Input[] {
  return [record("view", view), whole(card, "card"), coordinate(x, "x"), coordinate(y, "y")];
}

/** @internal */
export function getView(name: string, ...inputs: Input[]): View {
  return getJson("view_to_json", getTemporary("view", name, ...inputs));
}

/** @internal */
export function getEvents(name: string, ...inputs: Input[]): readonly Event[] {
  const events = getTemporary("events", name, ...inputs);
  return getEach("events", events, (index) => getJson("events_to_json", events, index));
}
