import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Bot, check, Deck, follow, Game, Links, Messages, Room } from "domimo";
import { placing, refusal } from "./support.js";

const links = new Links("fr");
const deal = (mode = "strategy", deck = "fr") => new Game({ mode, players: 3, seed: 7, deck });

test("links judge, weigh and suggest", () => {
  assert.equal(links.language, "fr");
  assert.equal(links.judge("sirop", ["verre", { id: 0, text: "sucre" }]), "accept");
  const opinion = links.weigh("sirop", ["verre", "volcan"]);
  assert.deepEqual([opinion.verdict, opinion.weakest], ["reject", "volcan"]);
  const [best, next] = links.suggest(["verre", "sucre"]);
  assert.equal(links.without([best]).suggest(["verre", "sucre"])[0], next);
});

test("the links, which are packed more tightly for the web, are those of the data", () => {
  const data = new URL("../../../domimo-core/data/", import.meta.url);
  const lines = (name) => readFileSync(new URL(name, data), "utf8").match(/^[^#\n].*/gm);
  const names = new Map(lines("fr/concepts.txt").map((line) => line.split(/ = |, /, 2)));
  const files = readdirSync(new URL("links", data)).filter((name) => name.endsWith(".txt"));
  let checked = 0;
  for (const line of files.flatMap((name) => lines(`links/${name}`))) {
    const [head, strong, loose = ""] = line.split(/ ?[:|] ?/);
    const ends = { 0.85: strong.split(", ").at(0), 0.7: loose.split(", ").at(-1) };
    for (const [least, end] of Object.entries(ends)) {
      if (!names.has(head) || !names.has(end)) continue;
      const { score } = links.weigh(names.get(end), [names.get(head)]);
      assert.ok(score >= Number(least), `${head} and ${end} score ${score}`);
      checked += 1;
    }
  }
  assert.ok(checked > 20_000, `${checked} links`);
});

test("links of one's own, from rows and from a file", () => {
  const own = Links.empty("de")
    .withRows([["Fell", "Bär", "strong"]])
    .withFile("Fell,Maus,loose\n");
  assert.deepEqual(own.suggest(["Bär", "Maus"]), ["Fell"]);
  const deck = new Deck({ language: "de", cards: ["Bär", "Maus", "Uhr"], themes: ["Haus"] });
  assert.deepEqual(own.missing(deck), [deck.cards[2], deck.themes[0]]);
  assert.deepEqual(own.thin(deck), deck.cards.slice(0, 2));
  assert.equal(refusal(() => own.withRows([["a", "b", "firm"]])).data.field, "strength");
});

test("hints are moves that the game accepts", () => {
  const view = deal().view(0);
  const hints = links.hints(view);
  assert.ok(hints.length > 0);
  for (const hint of hints) {
    check(view, placing(hint));
    assert.equal(links.bestWord(view, hint.card.id, hint.x, hint.y), hint.word);
  }
});

test("an expert draws from the deck that it is given", () => {
  const games = [1, 2, 3, 4, 5].map((seed) => new Game({ mode: "strategy", players: 2, seed }));
  const openings = (bot) => games.map((game) => bot.decide(game.view(0)));
  const told = openings(new Bot("expert", { deck: games[0].deck }));
  assert.notDeepEqual(told, openings(new Bot("expert")));
  for (const [index, game] of games.entries()) game.apply(0, told[index]);
});

test("a bot objects to gibberish, unless it is lenient", () => {
  const game = deal();
  game.apply(0, placing({ card: game.view(0).hand[0], x: 1, y: 0, word: "zqxurk" }));
  const view = game.view(2);
  const bot = new Bot("hard", { seed: 2n ** 63n, links });
  assert.deepEqual(bot.decide(view), { type: "challenge", placement: 0 });
  assert.equal(bot.opinion(view).verdict, "unknown");
  assert.ok(bot.delay(view) > 0);
  assert.equal(new Bot("hard", { lenient: true }).decide(view), null);
});

for (const mode of ["strategy", "speed"]) {
  test(`a client follows a ${mode} room, across saves, to its end`, () => {
    let room = new Room(deal(mode), { seats: ["Ana", new Bot("hard"), ["Bo", new Bot("easy")]] });
    let [view, cursor] = [null, 0];
    while (room.nextTime !== null) {
      room.advance(room.nextTime);
      const updates = JSON.parse(JSON.stringify(room.updates(0, cursor)));
      [view, cursor] = [follow(view, updates), updates.cursor];
      room = Room.load(room.save());
    }
    assert.deepEqual(view, room.view(0));
    assert.ok(room.game.isFinished);
    assert.deepEqual(room.replay(0, 0), deal(mode).view(0));
    room.rematch(room.now);
    assert.equal(room.status().games_played, 1);
  });
}

test("a room keeps its pace, and stands in for whoever leaves", () => {
  const pace = { objection: 8, turn: null, absence: 2 };
  const room = new Room(deal(), { seats: ["Ana", "Bo", "Cy"], pace, standIn: new Bot("easy") });
  const revision = room.revision;
  room.send(0, placing(links.hints(room.view(0))[0]), 1);
  assert.notEqual(room.revision, revision);
  const early = refusal(() => room.check(1, placing(links.hints(room.view(1))[0])));
  assert.deepEqual([early.code, early.data.wait_ms], ["too_early", 8000]);
  room.clone().undo(1);
  assert.equal(room.view().step, 1);

  room.leave(2, 1);
  room.advance(3);
  assert.equal(room.status(0).seats[2].level, "easy");
  room.rejoin(2, 3);
  assert.equal(room.status(0).seats[2].level, null);
  for (const now of [2, Number.NaN, "4", undefined]) {
    assert.equal(refusal(() => room.advance(now)).code, "invalid_input");
  }
  assert.equal(room.now, 3);
});

test("a bot says which card it found weak, and a save asks for its links", () => {
  const own = links.without(["chat"]);
  const bot = new Bot("hard", { links: own });
  const room = new Room(deal(), { seats: ["Ana", ["Bo", bot], bot] });
  room.send(0, placing({ card: room.view(0).hand[0], x: 1, y: 0, word: "hypoténuse" }), 0);
  room.advance(10);
  const [doubt] = room.status().doubts;
  assert.ok(new Messages("en").doubt(doubt).includes(doubt.weakest));
  assert.equal(refusal(() => Room.load(room.save())).code, "invalid_save");
  assert.equal(Room.load(room.save(), { links: [own] }).save(), room.save());
});
