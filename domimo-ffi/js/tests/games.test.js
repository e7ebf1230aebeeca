import assert from "node:assert/strict";
import { test } from "node:test";
import {
  after,
  Bot,
  check,
  checkWord,
  Deck,
  DomimoError,
  Game,
  HOST,
  Links,
  Messages,
  sameFamily,
  sameWord,
} from "domimo";
import { placing, read, refusal } from "./support.js";

const deal = (setup) => new Game({ mode: "strategy", players: 3, seed: 7, ...setup });
const firstMove = (game) => placing(new Links("fr").hints(game.view(0))[0]);

test("views and events are plain, and frozen all the way down", () => {
  const game = deal();
  const events = game.apply(0, firstMove(game));
  const view = game.view(1);
  assert.deepEqual(structuredClone(view), view);
  assert.throws(() => view.hand.pop(), TypeError);
  assert.throws(() => Object.assign(view.board[0].card, { text: "" }), TypeError);
  assert.throws(() => Object.assign(events[0], { word: "" }), TypeError);
});

test("a refusal has its code, data and messages, and changes nothing", () => {
  const game = deal();
  const [before, card] = [game.save(), game.view(0).hand[0]];
  const error = refusal(() => game.apply(0, placing({ card, x: 1, y: 0, word: card.text })));
  assert.ok(error instanceof Error);
  assert.deepEqual([error.name, error.code], ["DomimoError", "same_family"]);
  assert.deepEqual(error.data.card, card);
  assert.match(error.message_fr, /famille/);
  assert.deepEqual(new DomimoError(JSON.parse(JSON.stringify(error))).data, error.data);
  assert.equal(game.save(), before);
});

test("a client follows a game from JSON alone", () => {
  const game = deal();
  const command = firstMove(game);
  const view = JSON.parse(JSON.stringify(game.view(0)));
  check(view, command);
  checkWord(view, command.card, command.x, command.y, command.word);
  assert.equal(refusal(() => checkWord(view, command.card, 1, 0, " ")).code, "invalid_word");
  assert.equal(refusal(() => check(game.view(1), command)).code, "not_your_turn");
  game.apply(0, command);
  assert.deepEqual(game.events(0, view.next_seq).reduce(after, view), game.view(0));
});

test("a seed keeps all its 64 bits, and a rounded one is refused", () => {
  const seed = 2n ** 64n - 1n;
  assert.equal(deal({ seed }).seed, seed);
  assert.equal(deal({ seed: String(seed) }).save(), deal({ seed }).save());
  assert.notEqual(deal({ seed: undefined }).seed, deal({ seed: undefined }).seed);
  for (const wrong of [2 ** 60, seed + 1n, -1, 0.5, "", "seven", Number.NaN]) {
    assert.equal(refusal(() => deal({ seed: wrong })).data.field, "seed");
  }
});

test("a wrong argument is named, and never reaches the library as a number", () => {
  const game = deal();
  const view = game.view(0);
  const cases = {
    actor: [undefined, null, "0", 0.5, -2, 2 ** 32].map((actor) => () => game.apply(actor, {})),
    viewer: [() => game.view(2 ** 32), () => game.view("1")],
    command: [() => game.apply(0), () => game.apply(0, "end_round")],
    x: [() => checkWord(view, 0, 2 ** 32 + 1, 0, "a"), () => game.apply(0, { x: Number.NaN })],
    word: [() => checkWord(view, 0, 1, 0, 3), () => checkWord(view, 0, 1, 0, "a\ud800")],
    level: [() => new Bot("constructor")],
    links: [() => new Bot("easy", { links: game }), () => new Bot("easy", { links: {} })],
    lenent: [() => new Bot("easy", { lenent: true })],
    data: [() => Deck.parse(7)],
    setup: [() => new Game()],
  };
  for (const [field, actions] of Object.entries(cases)) {
    for (const error of actions.map(refusal)) {
      assert.deepEqual([error.code, error.data.field], ["invalid_input", field]);
      assert.doesNotMatch(error.message + error.message_fr, /undefined|[{}]/);
    }
  }
});

test("an input past the limit is refused", () => {
  assert.equal(refusal(() => Game.load("é".repeat(2 ** 24))).code, "limit_exceeded");
  assert.equal(refusal(() => Deck.parse(new Uint8Array(2 ** 25))).code, "limit_exceeded");
});

test("released saves open", () => {
  for (const name of ["speed_finished", "speed_underway", "strategy_finished"]) {
    const save = read(`tests/saves/${name}.json`);
    assert.deepEqual(JSON.parse(Game.load(save).save()), JSON.parse(save));
  }
});

test("a copy, an undo and the host's commands", () => {
  const game = deal();
  const copy = game.clone();
  copy.check(HOST, { type: "timeout" });
  assert.equal(copy.apply(HOST, { type: "timeout" })[0].type, "card_forfeited");
  assert.deepEqual([game.view().step, copy.view().step], [0, 1]);
  copy.undo();
  assert.equal(copy.save(), game.save());
});

test("an imagined game fits its view, is played out, and cannot be saved", () => {
  const view = deal().view(1);
  const game = Game.imagine(view, { seed: 1, deck: Deck.builtin("fr") });
  assert.deepEqual(game.view(1), view);
  game.playOut(Array(3).fill(new Bot("hard")));
  assert.ok(game.isFinished);
  assert.equal(refusal(() => game.save()).code, "invalid_save");
});

test("a deck is the same by name, as data and as a Deck", () => {
  const deck = Deck.builtin("large-en");
  const choices = { first_theme: deck.themes[3].text, rules: { hand_size: 2 } };
  const save = deal({ deck, ...choices }).save();
  assert.equal(deal({ deck: "large-en", ...choices }).save(), save);
  assert.equal(deal({ deck: new Deck(deck.toJSON()), ...choices }).save(), save);
  assert.equal(Game.load(save, { deck }).view().theme.text, deck.themes[3].text);
});

test("a deck file is read from bytes or text, with its options", () => {
  const csv = "\ufeffword;family\r\nhôpital;hospitalier\r\nlune;\r\nlune;\r\n";
  const deck = Deck.parse(new TextEncoder().encode(csv).buffer);
  assert.deepEqual(deck.cards[0], { id: 0, text: "hôpital", family: ["hospitalier"] });
  assert.deepEqual(Deck.parse(csv).cards, deck.cards);
  assert.deepEqual(deck.report().notes[0].cards, [1, 2]);
  assert.match(new Messages("en").report(deck), /lune/);

  const options = { language: "de", themes: ["Haus"], encoding: "macintosh" };
  const german = Deck.parse(Buffer.from("B\x8ar\nMaus\n", "latin1"), options);
  assert.deepEqual([german.language, german.cards[0].text], ["de", "Bär"]);
  assert.deepEqual(german.themes, [{ id: 2, text: "Haus" }]);
});

test("words are compared", () => {
  assert.deepEqual([sameWord("chevaux", "Cheval"), sameWord("chat", "chien")], [true, false]);
  assert.deepEqual(
    [sameFamily("sun", "sunny", "en"), sameFamily("sun", "son", "en")],
    [true, false],
  );
});

test("messages name the players, in any catalogue", () => {
  const game = deal();
  const names = ["Ana", "Bo"];
  const messages = new Messages("en", { names });
  assert.deepEqual([messages.player(1), messages.player(2)], ["Bo", "Player 3"]);
  assert.match(messages.error(refusal(() => game.apply(1, firstMove(game)))), /Ana/);
  assert.match(messages.event(game.apply(0, firstMove(game))[0]), /^Ana/);
  assert.match(messages.toText(game.view()), /Ana/);
  assert.match(messages.toSvg(game.view()), /^<svg/);
  const catalogue = messages.catalogue().replaceAll("Player", "Spieler");
  assert.equal(new Messages("de", { catalogue }).player(0), "Spieler 1");
});
