import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../shared/settings.ts";
import { Dismissal } from "./client.ts";
import { LIMITS } from "./limits.ts";
import { randomName, type Saved, Table } from "./table.ts";

/** Every table, each with a file that is written before its clients hear of a change. */
export class Tables {
  readonly #tables = new Map<string, Table>();

  constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const name of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
      try {
        const saved: Saved = JSON.parse(readFileSync(join(folder, name), "utf8"));
        this.#tables.set(saved.id, new Table(saved, this.#write));
      } catch (error) {
        console.error(`${name} is left as it is, since it cannot be read. ${error}`);
      }
    }
  }

  /** Gives the new table, and the token of its first seat. */
  open({ mode, players, level, deck }: Settings, name: string, address: string): [Table, string] {
    if (!(players > 0)) throw new Dismissal("bad_request");
    for (const table of this.#tables.values()) if (table.isAbandoned) this.#delete(table);
    const own = [...this.#tables.values()].filter(({ saved }) => saved.address === address);
    if (own.length >= LIMITS.tablesPerAddress) this.#deleteOldestSpare(own);
    if (this.#tables.size >= LIMITS.tables) this.#deleteOldestSpare([...this.#tables.values()]);
    const settings = { mode, players, level, deck };
    const table = new Table(
      { id: randomName(6), address, settings, people: [], changedAt: 0 },
      this.#write,
    );
    const token = table.seat(name);
    this.#tables.set(table.saved.id, table);
    return [table, token];
  }

  find(id: string): Table {
    const table = this.#tables.get(id);
    if (!table) throw new Dismissal("no_table");
    return table;
  }

  #deleteOldestSpare(tables: Table[]): void {
    tables.sort((a, b) => a.saved.changedAt - b.saved.changedAt);
    const spare = tables.find((table) => table.isSpare);
    if (!spare) throw new Dismissal("too_busy");
    this.#delete(spare);
  }

  #delete({ saved: { id } }: Table): void {
    this.#tables.delete(id);
    rmSync(this.#path(id), { force: true });
  }

  /** A full disk stops no game: it goes on in memory, and its next change tries again. */
  readonly #write = (saved: Saved): void => {
    const path = this.#path(saved.id);
    try {
      writeFileSync(`${path}.new`, JSON.stringify(saved));
      renameSync(`${path}.new`, path);
    } catch (error) {
      console.error(`Table ${saved.id} was not saved. ${error}`);
    }
  };

  #path(id: string): string {
    return join(this.folder, `${id}.json`);
  }
}
