/** A game hosted by the server that the page came from. A lost connection is made again. */

import { type Hello, type Notice, SILENT_SECONDS } from "../shared/protocol.ts";
import { enter } from "./address.ts";
import { forget, recall, remember } from "./memory.ts";
import type { Connection, Hear } from "./session.ts";

const RETRY_MS = 1000;
const CLOSED_AS_TOO_LARGE = 1009;

/** The secret by which this browser gets its seat back. A spectator's is empty. */
export const tokenFor = (table: string): string | null => recall(`token ${table}`);

export function playOnline(hear: Hear, first: Hello): Connection {
  const address = new URL(".", location.href).href.replace(/^http/, "ws");
  let hello = first;
  let socket: WebSocket;
  let timer: ReturnType<typeof setTimeout>;

  function receive(notice: Notice): void {
    if (notice.type === "welcome") {
      const { table, token } = notice;
      hello = { type: "return", table, token };
      remember(`token ${table}`, token);
      remember("table", table);
      enter(table);
    }
    if (notice.type === "problem" && notice.problem === "no_seat" && hello.type === "return")
      forget(`token ${hello.table}`);
    if (notice.type === "problem" || (notice.type === "refused" && hello.type !== "return"))
      close();
    else awaitNews();
    hear(notice);
  }

  /** A phone that changes network is never told that its connection is dead. */
  function awaitNews(): void {
    clearTimeout(timer);
    timer = setTimeout(lose, 1500 * SILENT_SECONDS);
  }

  function lose(code?: number): void {
    close();
    if (hello.type === "return") {
      hear({ type: "offline" });
      timer = setTimeout(call, RETRY_MS);
    } else {
      hear({ type: "problem", problem: code === CLOSED_AS_TOO_LARGE ? "too_large" : "no_server" });
    }
  }

  function call(): void {
    socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = ({ code }) => lose(code);
    awaitNews();
  }

  function close(): void {
    clearTimeout(timer);
    socket.onclose = null;
    socket.close();
  }

  call();
  return {
    send(request) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
    },
    close,
  };
}
