import type { Room } from "domimo";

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
