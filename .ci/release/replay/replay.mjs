// node replay.mjs domimo.wasm: does what replay.c does, through the bare WebAssembly module.

import { readFileSync } from "node:fs";

const PLAYERS = 3,
  LEVEL_EASY = 2,
  PAGE = 65536;
const { exports: domimo } = (await WebAssembly.instantiate(readFileSync(process.argv[2]))).instance;

// The library's allocator leaves alone the pages that its host adds.
const out = domimo.memory.grow(2) * PAGE,
  errorOut = out + 8,
  input = out + 16,
  buffer = out + PAGE;

// Growth detaches the old buffer, so each access takes the current one.
const memory = () => Buffer.from(domimo.memory.buffer);
const word = (address) => memory().readUInt32LE(address);
const text = (json) => [input, memory().write(json, input)];

function expect(what, status, expected) {
  const start = domimo.domimo_status_code(status);
  const code = memory().toString("utf8", start, memory().indexOf(0, start));
  if (code !== expected) throw new Error(`${what} gave ${code} instead of ${expected}`);
}

// Calls a function whose next argument is its output. JavaScript passes 0 for an `out_error`.
function call(name, ...inputs) {
  expect(name, domimo[`domimo_${name}`](...inputs, out), "ok");
  return word(out);
}

function print(label, name, ...inputs) {
  const length = call(name, ...inputs, buffer, PAGE);
  console.log(`${label} ${memory().toString("utf8", buffer, buffer + length)}`);
  return length;
}

function printSeats(game) {
  for (let seat = 0; seat < PLAYERS; seat++) {
    const view = call("game_view", game, seat);
    print("view", "view_to_json", view);
    const setup = Uint32Array.of(24, LEVEL_EASY + seat, 5, 0, 0, 0);
    memory().set(new Uint8Array(setup.buffer), input);
    const bot = call("bot_new", input);
    const decision = call("bot_decide", bot, view);
    if (decision) print("decision", "command_to_json", decision);
    call("bot_delay", bot, view);
    console.log(`delay ${memory().readBigUInt64LE(out).toString(16)}`);
    domimo.domimo_command_free(decision);
    domimo.domimo_bot_free(bot);
    domimo.domimo_view_free(view);
  }
}

function play(game, actor, expected, json) {
  const command = call("command_from_json", ...text(json));
  memory().fill(0, out, input);
  expect(json, domimo.domimo_game_apply(game, actor, command, out, errorOut), expected);
  const events = word(out),
    error = word(errorOut);
  if (error) print("refusal", "error_to_json", error);
  const count = events && call("events_count", events);
  for (let i = 0; i < count; i++) print("event", "events_to_json", events, i);
  domimo.domimo_error_free(error);
  domimo.domimo_events_free(events);
  domimo.domimo_command_free(command);
}

const [setup, ...moves] = readFileSync(0, "utf8").trimEnd().split("\n");
const game = call("game_new", call("setup_from_json", ...text(setup)));
for (const move of moves) {
  const [, actor, expected, json] = move.match(/^(\d+) (\w+) (.*)$/);
  printSeats(game);
  play(game, Number(actor), expected, json);
}
printSeats(call("game_load", buffer, print("save", "game_save", game)));
