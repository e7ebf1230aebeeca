/** A game hosted by the server that the page came from. A lost connection is made again. */

import type { Hello, Notice } from "../shared/protocol.ts";
import { recall, remember } from "./memory.ts";
import type { Connection, Hear } from "./session.ts";

const RETRY_MS = 1000;
const CLOSED_AS_TOO_LARGE = 1009;

/** The secret by which this browser gets its seat back. A spectator's is empty. */
export const tokenFor = (table: string): string | null => recall(`token ${table}`);

export function playOnline(hear: Hear, first: Hello): Connection {
  const address = new URL(".", location.href).href.replace(/^http/, "ws");
  let hello = first;
  let isOver = false;
  let socket: WebSocket;
  let retry: ReturnType<typeof setTimeout>;

  function receive(notice: Notice): void {
    if (notice.type === "welcome") {
      const { table, token } = notice;
      hello = { type: "return", table, token };
      remember(`token ${table}`, token);
      history.replaceState(null, "", `#${table}`);
    }
    isOver ||= notice.type === "problem";
    hear(notice);
  }

  function call(): void {
    socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (isOver) return;
      if (hello.type === "return") {
        hear({ type: "offline" });
        retry = setTimeout(call, RETRY_MS);
      } else {
        hear({
          type: "problem",
          problem: code === CLOSED_AS_TOO_LARGE ? "too_large" : "no_server",
        });
      }
    };
  }

  call();
  return {
    send(request) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
    },
    close() {
      isOver = true;
      clearTimeout(retry);
      socket.close();
    },
  };
}
