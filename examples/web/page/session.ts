/** What the page knows of its game, from its host's notices. */

import { type ErrorData, type Event, follow, type RoomStatus, type View } from "domimo";
import {
  EVENTS_KEPT,
  type Lobby,
  type Notice,
  type Problem,
  type Request,
} from "../shared/protocol.ts";

export type Hear = (notice: Notice | { type: "offline" }) => void;

export interface Connection {
  send(request: Request): void;
  close(): void;
}

export interface Play {
  view: View;
  status: RoomStatus;
  /** Those played on this device. */
  seats: number[];
  events: Event[];
}

export interface Session {
  lobby?: Lobby;
  play?: Play;
  refusal?: ErrorData;
  problem?: Problem;
  isOffline?: boolean;
}

export function hear(session: Session, notice: Parameters<Hear>[0]): Session {
  switch (notice.type) {
    case "lobby":
      return { lobby: notice.lobby };
    case "updates": {
      const { updates, past, seats } = notice;
      const view = follow(session.play?.view ?? null, updates);
      const earlier = past ?? session.play?.events ?? [];
      const events = [...earlier, ...updates.events].slice(-EVENTS_KEPT);
      return { play: { view, status: updates.status, seats, events } };
    }
    case "refused":
      return { ...session, refusal: notice.error };
    case "problem":
      return { problem: notice.problem };
    case "offline":
      return { ...session, isOffline: true };
    default:
      return session;
  }
}
