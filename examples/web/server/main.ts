import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { LARGEST_MESSAGE } from "../shared/protocol.ts";
import { Client } from "./client.ts";
import { converse } from "./conversation.ts";
import { LIMITS } from "./limits.ts";
import { Tables } from "./tables.ts";

const USAGE = `Options:
  --host ADDRESS  where to listen (127.0.0.1); 0.0.0.0 lets in the phones of your network
  --port NUMBER   the port (8080); 0 takes a free one
  --saves FOLDER  where games are kept between runs (examples/web/saves)`;

const POLICY = "default-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'";

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

async function serve(): Promise<void> {
  const { host, port, saves, help } = parseArgs({
    options: {
      host: { type: "string", default: "127.0.0.1" },
      port: { type: "string", default: "8080" },
      saves: { type: "string", default: beside("../../saves") },
      help: { type: "boolean" },
    },
  }).values;
  if (help) return console.log(USAGE);

  const tables = new Tables(saves);
  const server = createServer(
    sirv(beside("../site"), {
      etag: true,
      gzip: true,
      setHeaders: (response) => response.setHeader("Content-Security-Policy", POLICY),
    }),
  );
  server.maxConnections = LIMITS.connections;
  await once(server.listen(Number(port), host), "listening");
  const sockets = new WebSocketServer({ server, maxPayload: LARGEST_MESSAGE });
  sockets.on("connection", (socket, request) =>
    converse(new Client(socket, addressOf(request)), tables),
  );
  for (const name of namesOf(host)) {
    console.log(`Domimo is at http://${name}:${(server.address() as AddressInfo).port}/`);
  }
}

/** Only a proxy on this computer is believed about whom it speaks for. */
function addressOf({ socket: { remoteAddress = "" }, headers }: IncomingMessage): string {
  const isLocal = /^(::1$|(::ffff:)?127\.)/.test(remoteAddress);
  const forwarded = headers["x-forwarded-for"]?.toString().split(",").at(-1)?.trim();
  return (isLocal && forwarded) || remoteAddress;
}

function namesOf(host: string): string[] {
  if (host !== "0.0.0.0") return [host.includes(":") ? `[${host}]` : host];
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return addresses.filter(({ family }) => family === "IPv4").map(({ address }) => address);
}

serve().catch((error: Error) => {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exit(1);
});
