import type { Room } from "domimo";
import { EVENTS_KEPT, type News } from "./protocol.ts";

const seconds = (): number => performance.now() / 1000;

/** Gives a room the real time, and calls it back when it asks. It starts paused. */
export class Host {
  #origin: number | null = null;
  #alarm?: ReturnType<typeof setTimeout>;

  constructor(
    readonly room: Room,
    readonly onChange: () => void,
  ) {}

  /** Calls the room with the present time. */
  act(action: (room: Room, now: number) => void = (room, now) => room.advance(now)): void {
    const { room } = this;
    const revision = room.revision;
    try {
      action(room, this.#now);
    } finally {
      this.#setAlarm();
      if (room.revision !== revision) this.onChange();
    }
  }

  run(isRunning: boolean): void {
    this.act();
    this.#origin = isRunning ? seconds() - this.room.now : null;
    this.#setAlarm();
  }

  news(viewer: number | null, cursor: number): News {
    const updates = this.room.updates(viewer, cursor);
    if (!updates.view) return { updates };
    const { game } = this.room;
    const past = game.events(viewer).slice(-EVENTS_KEPT);
    game.free();
    return { updates, past };
  }

  get #now(): number {
    const { now } = this.room;
    return this.#origin === null ? now : Math.max(now, seconds() - this.#origin);
  }

  #setAlarm(): void {
    clearTimeout(this.#alarm);
    const { nextTime } = this.room;
    if (this.#origin === null || nextTime === null) return;
    this.#alarm = setTimeout(() => this.act(), Math.ceil(1000 * (nextTime - this.#now)));
  }
}
