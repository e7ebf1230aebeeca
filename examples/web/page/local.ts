/** A game hosted by the page itself, for one person or for several who pass the device round. */

import { Room } from "domimo";
import { Host } from "../shared/host.ts";
import type { Request } from "../shared/protocol.ts";
import { openRoom, type Settings } from "../shared/settings.ts";
import { recall, remember } from "./memory.ts";
import { refusalOf } from "./refusal.ts";
import type { Connection, Hear } from "./session.ts";

/** Nobody is kept waiting here, so a turn and a vote take as long as they take. */
const PACE = { turn: null, vote: null, objection: 20, round: 180 };

export const hasLocalGame = (): boolean => recall("room") !== null;

export function dealLocalGame(settings: Settings, names: string[]): Room {
  return openRoom(settings, names, PACE);
}

/** Without a room, it goes on with the last game. */
export function playHere(hear: Hear, room = Room.load(recall("room") ?? "")): Connection {
  const seats = room.status().seats.flatMap(({ level }, seat) => (level ? [] : [seat]));
  let viewer = seats.length === 1 ? 0 : null;
  let cursor = 0;
  let isPaused = false;

  function show(): void {
    const news = host.news(viewer, cursor);
    cursor = news.updates.cursor;
    remember("room", room.save());
    hear({ type: "updates", ...news, seats });
    const isDone = viewer !== null && !news.updates.status.seats[viewer]?.to_place;
    if (seats.length > 1 && isDone) look(null);
  }

  function look(seat: number | null): void {
    [viewer, cursor] = [seat, 0];
    show();
  }

  function handle(request: Request): void {
    if (request.type === "look") look(request.seat);
    if (request.type === "pause") {
      isPaused = request.isPaused;
      runIfVisible();
    }
    if (request.type === "rematch") host.act((_, now) => room.rematch(now));
    if (request.type === "command") {
      host.act((_, now) => room.send(request.seat, request.command, now));
    }
  }

  const host = new Host(room, show);
  const runIfVisible = (): void => {
    host.run(!document.hidden && !isPaused);
    show();
  };
  document.addEventListener("visibilitychange", runIfVisible);
  runIfVisible();

  return {
    send(request) {
      const refusal = refusalOf(() => handle(request));
      if (refusal) hear({ type: "refused", error: refusal.data });
    },
    close() {
      document.removeEventListener("visibilitychange", runIfVisible);
      host.run(false);
    },
  };
}
