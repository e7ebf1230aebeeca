import { DomimoError } from "domimo";
import type { WebSocket } from "ws";
import type { Hello } from "../shared/protocol.ts";
import { Client, Dismissal } from "./client.ts";
import { LIMITS } from "./limits.ts";
import type { Table } from "./table.ts";
import type { Tables } from "./tables.ts";

/** Serves one connection: a hello, then requests for the table that it led to. */
export function converse(socket: WebSocket, tables: Tables): void {
  const client = new Client(socket);
  const patience = setTimeout(() => socket.close(), 1000 * LIMITS.silentSeconds);
  let table: Table | undefined;

  socket.on("message", (data) => {
    if (socket.readyState !== socket.OPEN) return;
    try {
      client.countMessage();
      const message = JSON.parse(String(data));
      if (table) return table.handle(client, message);
      const [found, token] = greet(message, tables);
      found.enter(client, token);
      table = found;
      clearTimeout(patience);
    } catch (error) {
      if (error instanceof DomimoError) client.send({ type: "refused", error: error.data });
      else client.dismiss(error instanceof Dismissal ? error.problem : "bad_request");
    }
  });
  socket.on("close", () => {
    clearTimeout(patience);
    table?.exit(client);
  });
}

function greet(hello: Hello, tables: Tables): [Table, string] {
  if (hello.type === "open") return tables.open(hello.settings, hello.name);
  if (hello.type === "return") return [tables.find(hello.table), hello.token];
  if (hello.type !== "join") throw new Dismissal("bad_request");
  const table = tables.find(hello.table);
  return [table, table.seat(hello.name)];
}
