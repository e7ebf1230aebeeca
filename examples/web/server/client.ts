import type { WebSocket } from "ws";
import { type Notice, type Problem, SILENT_SECONDS } from "../shared/protocol.ts";
import { LIMITS } from "./limits.ts";

/** Thrown to end a connection with a reason. */
export class Dismissal extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}

/** One connection, held to its limits. */
export class Client {
  /** A spectator has none. */
  seat: number | null = null;
  cursor = 0;
  #second = 0;
  #messages = 0;

  constructor(
    readonly socket: WebSocket,
    readonly address: string,
  ) {
    let hasAnswered = true;
    const heartbeat = setInterval(() => {
      if (!hasAnswered) return socket.terminate();
      hasAnswered = false;
      socket.ping();
      this.send({ type: "alive" });
    }, 1000 * SILENT_SECONDS);
    socket.on("pong", () => {
      hasAnswered = true;
    });
    socket.on("ping", () => this.isTooFast() && socket.terminate());
    socket.on("close", () => clearInterval(heartbeat));
    // The library has already closed a connection that broke the protocol or the size limit.
    socket.on("error", () => {});
  }

  /** Counts one more message. */
  isTooFast(): boolean {
    const second = Math.floor(performance.now() / 1000);
    this.#messages = second === this.#second ? this.#messages + 1 : 1;
    this.#second = second;
    return this.#messages > LIMITS.messagesPerSecond;
  }

  send(notice: Notice): void {
    if (this.socket.bufferedAmount > LIMITS.unreadBytes) this.socket.terminate();
    else this.socket.send(JSON.stringify(notice));
  }

  dismiss(problem: Problem): void {
    this.send({ type: "problem", problem });
    this.socket.close();
  }
}
