import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { Game, HOST } from "domimo";
import { ROOT, read, refusal } from "./support.js";

const FOLDER = "tests/scenarios/";
const SCENARIOS = readdirSync(new URL(FOLDER, ROOT)).filter((file) => file.endsWith(".txt"));

const underscored = (text) => text.replaceAll(" ", "_");
const name = (card) => underscored(card.text);

/** JSON.parse would round a large seed. */
const setupOf = (json) => JSON.parse(json.replace(/("seed": *)(\d{16,})/, '$1"$2"'));

class Runner {
  run([first, ...rest]) {
    if (first === "game") this.game = new Game(setupOf(rest.join(" ")));
    else if (first === "undo") this.game.undo();
    else if (first === "reload") this.game = Game.load(this.game.save());
    else if (first === "expect") assert.equal(this.field(rest).join(" ") || "-", rest.join(" "));
    else this.events = this.game.apply(first === "host" ? HOST : +first, this.command(rest));
  }

  get cards() {
    const { cards, themes } = this.game.deck;
    return [...cards, ...themes];
  }

  card(token) {
    return token[0] === "#" ? +token.slice(1) : this.cards.find((card) => name(card) === token).id;
  }

  command([type, ...rest]) {
    switch (type) {
      case "place": {
        const [card, x, y, ...word] = rest;
        return { type: "place_card", card: this.card(card), x: +x, y: +y, word: word.join(" ") };
      }
      case "place_seeing": {
        const linked = rest[0].split(",").map((token) => this.card(token));
        return { ...this.command(["place", ...rest.slice(1)]), linked };
      }
      case "challenge":
        return { type, placement: +rest[0] };
      case "vote":
        return { type, placement: +rest[0], accept: { accept: true, refuse: false }[rest[1]] };
      case "end_round":
        return { type };
      case "timeout":
        return { type, timer: rest.length ? +rest[0] : null };
    }
    throw new Error(`Unknown command ${type}`);
  }

  /** Takes the field and its arguments off the tokens. */
  field(tokens) {
    const view = this.game.view();
    const field = tokens.shift();
    switch (field) {
      case "theme":
        return [name(view.theme)];
      case "hand":
        return this.game.view(+tokens.shift()).hand.map(name);
      case "used_words":
        return view.used_words.map(underscored);
      case "board":
        return view.board.map((p) => `${name(p.card)}@${p.x},${p.y}${p.covered ? "*" : ""}`);
      case "ballot": {
        const { ballot } = view;
        if (!ballot) return [];
        return [ballot.placement, "accept", ...ballot.accept, "refuse", ...ballot.refuse];
      }
      case "cells":
        return [view.cells.length];
      case "linked": {
        const [x, y] = tokens.splice(0, 2).map(Number);
        const ids = view.cells.find((cell) => cell.x === x && cell.y === y)?.linked ?? [];
        return ids.toSorted((a, b) => a - b).map((id) => name(this.cards[id]));
      }
      case "events":
        return this.events.map((event) => event.type);
      default:
        assert.ok(field in view, `Unknown field ${field}`);
        return [view[field] ?? []].flat();
    }
  }
}

test("scenarios are found", () => assert.ok(SCENARIOS.length > 0));

for (const file of SCENARIOS) {
  test(file, () => {
    const runner = new Runner();
    for (const [index, line] of read(FOLDER + file)
      .split("\n")
      .entries()) {
      if (line === "" || line.startsWith("#")) continue;
      const [action, code] = line.split(" -> ");
      const run = () => runner.run(action.split(" "));
      try {
        if (code) assert.equal(refusal(run).code, code);
        else run();
      } catch (cause) {
        throw new Error(`${file}:${index + 1}: ${line}`, { cause });
      }
    }
  });
}
