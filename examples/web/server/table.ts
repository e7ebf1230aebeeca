import { randomBytes } from "node:crypto";
import { Room } from "domimo";
import { Host } from "../shared/host.ts";
import { LONGEST_NAME, type Lobby, type Problem, type Request } from "../shared/protocol.ts";
import { openRoom, type Settings, toldApart } from "../shared/settings.ts";
import { type Client, Dismissal } from "./client.ts";
import { LIMITS } from "./limits.ts";

/** Typing on a phone takes longer than the usual pace allows. */
const PACE = { turn: 90, objection: 10, round: 180 };

/** All of a table that outlives the server. */
export interface Saved {
  id: string;
  /** Where it was opened from. */
  address: string;
  settings: Settings;
  people: { name: string; token: string }[];
  /** There is none until the game starts. */
  room?: string;
  changedAt: number;
}

export const randomName = (bytes: number): string => randomBytes(bytes).toString("hex");

/** A lobby, then a room, with the clients that are at it. */
export class Table {
  readonly #clients = new Set<Client>();
  #host?: Host;

  constructor(
    readonly saved: Saved,
    readonly store: (saved: Saved) => void,
  ) {
    if (saved.room) this.#hostRoom(Room.load(saved.room));
  }

  get isAbandoned(): boolean {
    const hours = this.#host ? LIMITS.idleGameHours : LIMITS.idleLobbyHours;
    return this.#clients.size === 0 && Date.now() - this.saved.changedAt > hours * 3_600_000;
  }

  /** Nobody is at it, and no game is under way. */
  get isSpare(): boolean {
    return this.#clients.size === 0 && (!this.#host || this.#isFinished);
  }

  get #isFinished(): boolean {
    return this.#host?.room.view().phase === "finished";
  }

  /** Gives a seat and its token, or no token to one who comes too late and can only watch. */
  seat(name: string): string {
    const { people, settings } = this.saved;
    if (this.#host) return "";
    if (people.length >= settings.players) throw new Dismissal("table_full");
    if (typeof name !== "string" || name.length > LONGEST_NAME) throw new Dismissal("bad_request");
    // The library refuses bad settings and names now, and not when everybody has come.
    openRoom(settings, [...people.map((person) => person.name), name]).free();
    const token = randomName(16);
    people.push({ name, token });
    this.#save();
    return token;
  }

  enter(client: Client, token: string): void {
    const seat = this.saved.people.findIndex((person) => person.token === token);
    if (seat < 0 && !this.#host) throw new Dismissal("no_seat");
    client.seat = seat < 0 ? null : seat;
    this.#dismissAt(seat, "replaced");
    if (seat < 0 && this.#clients.size >= LIMITS.connectionsPerTable) {
      throw new Dismissal("too_busy");
    }
    client.send({ type: "welcome", table: this.saved.id, token });
    this.#clients.add(client);
    this.#takeAttendance();
  }

  exit(client: Client): void {
    if (this.#clients.delete(client)) this.#takeAttendance();
  }

  handle(client: Client, request: Request): void {
    const { seat } = client;
    if (request.type === "pause") return;
    if (seat === null || !this.#clients.has(client)) throw new Dismissal("bad_request");
    if (request.type === "start") {
      if (!this.#host && this.#mayStart(seat)) this.#start();
    } else if (request.type === "free") {
      const isOthersToFree = this.#mayStart(seat) && !this.#clientAt(request.seat);
      if (!this.#host && (request.seat === seat || isOthersToFree)) this.#free(request.seat);
    } else if (request.type === "command") {
      this.#host?.act((room, now) => room.send(seat, request.command, now));
    } else if (request.type === "rematch") {
      if (this.#isFinished) this.#host?.act((room, now) => room.rematch(now));
    } else {
      throw new Dismissal("bad_request");
    }
  }

  /** Those after it move up. */
  #free(seat: number): void {
    if (!Number.isInteger(seat) || !this.saved.people[seat]) return;
    this.saved.people.splice(seat, 1);
    this.#dismissAt(seat, "no_seat");
    for (const client of this.#clients) if (client.seat && client.seat > seat) client.seat -= 1;
    this.#save();
    this.#tellEverybody();
  }

  #dismissAt(seat: number, problem: Problem): void {
    const client = this.#clientAt(seat);
    if (!client) return;
    this.#clients.delete(client);
    client.dismiss(problem);
  }

  #start(): void {
    const names = this.saved.people.map((person) => person.name);
    this.#hostRoom(openRoom(this.saved.settings, names, PACE));
    this.#save();
    this.#takeAttendance();
  }

  #hostRoom(room: Room): void {
    this.#host = new Host(room, () => {
      this.#save();
      this.#tellEverybody();
    });
  }

  /** Tells the room who is away. The game waits while they all are. */
  #takeAttendance(): void {
    this.#host?.act((room, now) => {
      const { seats } = room.status();
      for (const seat of this.saved.people.keys()) {
        const isAway = !this.#clientAt(seat);
        if (isAway && !seats[seat]?.away) room.leave(seat, now);
        if (!isAway && seats[seat]?.away) room.rejoin(seat, now);
      }
    });
    this.#host?.run([...this.#clients].some((client) => client.seat !== null));
    this.#tellEverybody();
  }

  #tellEverybody(): void {
    for (const client of this.#clients) {
      const { seat } = client;
      if (this.#host) {
        const news = this.#host.news(seat, client.cursor);
        client.cursor = news.updates.cursor;
        client.send({ type: "updates", ...news, seats: seat === null ? [] : [seat] });
      } else if (seat !== null) {
        client.send({ type: "lobby", lobby: this.#lobby(seat) });
      }
    }
  }

  #lobby(seat: number): Lobby {
    const { id, people, settings } = this.saved;
    const names = toldApart(people.map((person) => person.name));
    return {
      table: id,
      mode: settings.mode,
      players: settings.players,
      people: names.map((name, place) => ({ name, isAway: !this.#clientAt(place) })),
      seat,
      mayStart: this.#mayStart(seat),
    };
  }

  /** The first to have come, of those who are here. */
  #mayStart(seat: number): boolean {
    return seat === this.saved.people.findIndex((_, place) => this.#clientAt(place));
  }

  #clientAt(seat: number): Client | undefined {
    return [...this.#clients].find((client) => client.seat === seat);
  }

  #save(): void {
    this.saved.room = this.#host?.room.save();
    this.saved.changedAt = Date.now();
    this.store(this.saved);
  }
}
