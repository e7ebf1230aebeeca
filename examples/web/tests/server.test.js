import assert from "node:assert/strict";
import { on, once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { follow, Game, Room } from "domimo";
import { runnerImport } from "vite";
import { WebSocket } from "ws";
import { startServer } from "./support.js";

const SETTINGS = { mode: "strategy", players: 3, level: "easy", deck: "en" };

const root = fileURLToPath(new URL("..", import.meta.url));
const load = async (path) => (await runnerImport(path, { root })).module;

async function call(server, hello, headers = {}) {
  const socket = new WebSocket(server.url.replace("http", "ws"), { headers });
  const messages = on(socket, "message");
  const closed = once(socket, "close");
  await once(socket, "open");
  const client = {
    socket,
    closed,
    send: (message) => socket.send(JSON.stringify(message)),
    async next(type) {
      for (;;) {
        const notice = JSON.parse((await messages.next()).value[0]);
        if (notice.type === type) return notice;
      }
    },
  };
  if (hello) client.send(hello);
  return client;
}

async function startGame(server) {
  const ana = await call(server, { type: "open", settings: SETTINGS, name: "Ana" });
  const { table, token } = await ana.next("welcome");
  const bo = await call(server, { type: "join", table, name: "Bo" });
  await bo.next("welcome");
  ana.send({ type: "start" });
  return { ana, bo, table, token, view: (await ana.next("updates")).updates.view };
}

test("it listens on loopback, and each client hears only its own hand", async (t) => {
  const server = await startServer(t);
  assert.equal(new URL(server.url).hostname, "127.0.0.1");
  const { bo, table, view } = await startGame(server);
  const late = await call(server, { type: "join", table, name: "Cy" });
  const guesser = await call(server, { type: "return", table, token: "0".repeat(32) });
  for (const [client, seats] of [
    [bo, [1]],
    [late, []],
    [guesser, []],
  ]) {
    const notice = await client.next("updates");
    assert.deepEqual(notice.seats, seats);
    assert.doesNotMatch(JSON.stringify(notice), /seed|token/);
    assert.ok(view.hand.every((card) => !JSON.stringify(notice).includes(JSON.stringify(card))));
  }
  bo.send({ type: "command", seat: 0, command: { type: "pass_turn" } });
  assert.equal((await bo.next("refused")).error.code, "not_your_turn");
});

test("a token takes its seat back, and the old connection ends", async (t) => {
  const server = await startServer(t);
  const { ana, table, token, view } = await startGame(server);
  const again = await call(server, { type: "return", table, token });
  assert.deepEqual((await again.next("updates")).updates.view, view);
  assert.equal((await ana.next("problem")).problem, "replaced");
  await ana.closed;
});

test("a full lobby says so, and the seat of somebody who is away can be freed", async (t) => {
  const server = await startServer(t);
  const ana = await call(server, { type: "open", settings: SETTINGS, name: "Ana" });
  const { table } = await ana.next("welcome");
  const join = (name) => call(server, { type: "join", table, name });
  const lobbyOf = async (client, expected) => {
    for (;;) {
      const { lobby } = await client.next("lobby");
      const names = lobby.people.map(({ name, isAway }) => (isAway ? `(${name})` : name));
      if (names.join() === expected) return lobby;
    }
  };
  const gone = await join("Bo");
  const { token } = await gone.next("welcome");
  gone.socket.close();
  const bo = await join("Bo");
  await lobbyOf(ana, "Ana,(Bo),Bo 2");
  assert.equal((await (await join("Cy")).next("problem")).problem, "table_full");

  for (const seat of [0, 1]) bo.send({ type: "free", seat });
  for (const seat of [2, -1, 9, "length", "0", null, 1]) ana.send({ type: "free", seat });
  assert.equal((await lobbyOf(bo, "Ana,Bo")).seat, 1);
  const back = await call(server, { type: "return", table, token });
  assert.equal((await back.next("problem")).problem, "no_seat");

  ana.send({ type: "free", seat: 0 });
  assert.equal((await lobbyOf(bo, "Bo")).mayStart, true);
  await (await join("Bo")).next("welcome");
  bo.send({ type: "start" });
  const { updates, seats } = await bo.next("updates");
  assert.deepEqual(seats, [0]);
  const names = updates.status.seats.map(({ name }) => name);
  assert.deepEqual(names, ["Bo", "Bo 2", "Alfa"]);
});

test("a crash loses no game, and a damaged file stops no other", async (t) => {
  const server = await startServer(t);
  const { ana, table, token } = await startGame(server);
  ana.send({ type: "command", command: { type: "pass_turn" } });
  while ((await ana.next("updates")).updates.events.length === 0);
  await server.kill();
  writeFileSync(join(server.saves, "damaged.json"), "{");
  await server.restart();
  const again = await call(server, { type: "return", table, token });
  const { updates, past } = await again.next("updates");
  assert.deepEqual([updates.view.step, updates.view.hand.length], [1, 3]);
  assert.ok(past.some(({ type }) => type === "card_forfeited"));
  assert.equal(readFileSync(join(server.saves, "damaged.json"), "utf8"), "{");
});

test("bad messages get a reason, and the server goes on", async (t) => {
  const server = await startServer(t);
  const open = (changes, name = "Ana") => ({
    type: "open",
    settings: { ...SETTINGS, ...changes },
    name,
  });
  for (const hello of [7, { type: "open" }, open({}, "x".repeat(21)), open({ players: 0 })]) {
    assert.equal((await (await call(server, hello)).next("problem")).problem, "bad_request");
  }
  for (const hello of [
    open({ players: 99 }),
    open({ level: "god" }),
    open({ deck: { cards: ["a"] } }),
  ]) {
    assert.match((await (await call(server, hello)).next("refused")).error.code, /^invalid_/);
  }
  const lost = await call(server, { type: "join", table: "../nowhere", name: "Bo" });
  assert.equal((await lost.next("problem")).problem, "no_table");
  assert.equal((await startGame(server)).view.viewer, 0);
});

test("size, rate and the crowd at a table have limits", async (t) => {
  const server = await startServer(t);
  const large = await call(server, "x".repeat(256 * 1024));
  assert.equal((await large.closed)[0], 1009);

  const { bo, table } = await startGame(server);
  for (let count = 0; count < 22; count += 1) {
    await (await call(server, { type: "join", table, name: "Cy" })).next("welcome");
  }
  const oneMore = await call(server, { type: "join", table, name: "Di" });
  assert.equal((await oneMore.next("problem")).problem, "too_busy");

  for (let count = 0; count < 200; count += 1) bo.send({ type: "start" });
  assert.equal((await bo.next("problem")).problem, "too_busy");

  const pinger = await call(server);
  for (let count = 0; count < 200; count += 1) pinger.socket.ping();
  assert.equal((await pinger.closed)[0], 1006);
});

test("tables have limits, and those with nothing to lose make room", async (t) => {
  const server = await startServer(t);
  const room = new Room(new Game({ mode: "strategy", players: 2 }), {
    seats: ["Ana", "Bo"],
  }).save();
  const hello = { type: "open", settings: SETTINGS, name: "Ana" };
  const now = Date.now();
  for (const [count, table, from, answer, left] of [
    [50, { room, changedAt: now }, "192.0.2.1", "problem", 50],
    [50, { room, changedAt: now }, "192.0.2.2", "welcome", 51],
    [50, { changedAt: now }, "192.0.2.1", "welcome", 50],
    [50, { room, changedAt: 0 }, "192.0.2.1", "welcome", 1],
    [1000, { changedAt: now }, "192.0.2.2", "welcome", 1000],
    [1000, { room, changedAt: now }, "192.0.2.2", "problem", 1000],
  ]) {
    await server.kill();
    for (const name of readdirSync(server.saves)) rmSync(join(server.saves, name));
    for (let id = 0; id < count; id += 1) {
      const saved = {
        id: String(id),
        address: "192.0.2.1",
        settings: SETTINGS,
        people: [],
        ...table,
      };
      writeFileSync(join(server.saves, `${id}.json`), JSON.stringify(saved));
    }
    await server.restart();
    const { socket } = await call(server, hello, { "x-forwarded-for": from });
    assert.equal(JSON.parse((await once(socket, "message"))[0]).type, answer);
    assert.equal(readdirSync(server.saves).length, left);
  }
});

test("malformed commands do not hold back a room's clock", async (t) => {
  const { Host } = await load("/shared/host.ts");
  t.mock.timers.enable();
  t.mock.method(performance, "now", Date.now);
  const game = new Game({ mode: "strategy", players: 2 });
  const host = new Host(new Room(game, { seats: ["Ana", "Bo"], pace: { turn: 10 } }), () => {});
  host.run(true);
  for (let second = 0; second < 10; second += 1) {
    assert.throws(() => host.act((room, now) => room.send(0, { type: "dance" }, now)));
    t.mock.timers.tick(1000);
  }
  assert.equal(host.room.view().turn, 1);
});

test("a client with too much unread output is dropped", async (t) => {
  const { Client } = await load("/server/client.ts");
  t.mock.timers.enable();
  const done = [];
  const socket = { on() {}, send: () => done.push("send"), terminate: () => done.push("drop") };
  const client = new Client(socket);
  for (socket.bufferedAmount of [2 ** 20, 2 ** 20 + 1]) client.send({});
  assert.deepEqual(done, ["send", "drop"]);
});

test("the library is served compressed", async (t) => {
  const server = await startServer(t);
  const assets = readdirSync(join(root, "dist/site/assets"));
  const name = assets.find((name) => name.endsWith(".wasm"));
  const response = await fetch(`${server.url}assets/${name}`);
  assert.equal(response.headers.get("Content-Encoding"), "gzip");
  const bytes = Buffer.from(await response.arrayBuffer());
  assert.ok(bytes.equals(readFileSync(join(root, "dist/site/assets", name))));
});

test("a rematch deals again to the same people, once however many ask", async (t) => {
  const server = await startServer(t);
  const settings = { ...SETTINGS, players: 2 };
  const ana = await call(server, { type: "open", settings, name: "Ana" });
  const { table } = await ana.next("welcome");
  const bo = await call(server, { type: "join", table, name: "Bo" });
  await bo.next("welcome");
  ana.send({ type: "start" });
  const passToTheEnd = async (client, seat) => {
    for (let view = null, step = -1; view?.phase !== "finished"; ) {
      view = follow(view, (await client.next("updates")).updates);
      if (view.turn !== seat || view.step === step) continue;
      step = view.step;
      const type = view.phase === "playing" ? "pass_turn" : "end_round";
      await setTimeout(60);
      client.send({ type: "command", command: { type } });
    }
  };
  await Promise.all([ana, bo].map(passToTheEnd));
  bo.send({ type: "rematch" });
  for (const [seat, client] of [ana, bo].entries()) {
    const { view } = (await client.next("updates")).updates;
    assert.deepEqual([view.viewer, view.step, view.turn, view.hand.length], [seat, 0, 1, 4]);
  }
  ana.send({ type: "rematch" });
  ana.send({ type: "command", command: { type: "pass_turn" } });
  assert.equal((await ana.next("refused")).error.code, "not_your_turn");
});
