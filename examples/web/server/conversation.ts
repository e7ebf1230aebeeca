import { DomimoError } from "domimo";
import { type Hello, SILENT_SECONDS } from "../shared/protocol.ts";
import { type Client, Dismissal } from "./client.ts";
import type { Table } from "./table.ts";
import type { Tables } from "./tables.ts";

/** Serves one connection: a hello, then requests for the table that it led to. */
export function converse(client: Client, tables: Tables): void {
  const { socket } = client;
  const patience = setTimeout(() => socket.close(), 1000 * SILENT_SECONDS);
  let table: Table | undefined;

  socket.on("message", (data) => {
    if (socket.readyState !== socket.OPEN) return;
    try {
      if (client.isTooFast()) throw new Dismissal("too_busy");
      const message = JSON.parse(String(data));
      if (table) return table.handle(client, message);
      const [found, token] = greet(message, client.address, tables);
      found.enter(client, token);
      table = found;
      clearTimeout(patience);
    } catch (error) {
      if (error instanceof DomimoError) client.send({ type: "refused", error: error.data });
      else client.dismiss(error instanceof Dismissal ? error.problem : "bad_request");
      if (!table) socket.close();
    }
  });
  socket.on("close", () => {
    clearTimeout(patience);
    table?.exit(client);
  });
}

function greet(hello: Hello, address: string, tables: Tables): [Table, string] {
  if (hello.type === "open") return tables.open(hello.settings, hello.name, address);
  if (hello.type === "return") return [tables.find(hello.table), hello.token];
  if (hello.type !== "join") throw new Dismissal("bad_request");
  const table = tables.find(hello.table);
  return [table, table.seat(hello.name)];
}
