import type { DomimoError } from "domimo";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LONGEST_NAME } from "../shared/protocol.ts";
import { useDeckFile } from "./deck-file.ts";
import { dealLocalGame, hasLocalGame, playHere } from "./local.ts";
import { recall, remember } from "./memory.ts";
import { playOnline } from "./online.ts";
import { Rules } from "./parts.tsx";
import { refusalOf, sentenceFor } from "./refusal.ts";
import type { Connection, Hear } from "./session.ts";
import { unbroken, useTexts } from "./texts.ts";

type Connect = (open: (hear: Hear) => Connection) => void;

interface Props {
  connect: Connect;
  switchLanguage(): void;
}

const SEATS = Object.fromEntries([2, 3, 4, 5, 6, 7, 8].map((count) => [count, String(count)]));

export function Home(
  props: Props & { connectHere: Connect; returnTo(table: string): void },
): VNode {
  const texts = useTexts();
  const [name, setName] = useKept("name", "");
  const [others, setOthers] = useKept("others", "");
  const [mode, setMode] = useKept("mode", "strategy", texts.modes);
  const [seats, setSeats] = useKept("seats", "4", SEATS);
  const [level, setLevel] = useKept("level", "medium", texts.levels);
  const [file, chooseFile] = useDeckFile();
  const [cards, setCards] = useState<keyof typeof texts.decks>(file.deck ? "own" : "usual");
  const [refusal, setRefusal] = useState<DomimoError>();
  useEffect(() => setRefusal(undefined), [name, others, mode, seats, cards, file]);

  const lastTable = recall("table");
  const me = name.trim() || texts.you;
  const deck = { usual: texts.language, large: `large-${texts.language}`, own: file.deck }[cards];
  const fileRemarks = cards === "own" ? file.remarks : [];
  const remarks = refusal ? [sentenceFor(refusal, texts)] : fileRemarks;

  function start(isOnline: boolean): void {
    if (!deck) return;
    const guests = isOnline ? [] : others.split(",").map((other) => other.trim());
    const names = [me, ...guests.filter(Boolean)];
    const settings = { mode, level, deck, players: Math.max(Number(seats), names.length) };
    const open = (): void => {
      const room = dealLocalGame(settings, names);
      if (isOnline) props.connect((hear) => playOnline(hear, { type: "open", settings, name: me }));
      else props.connectHere((hear) => playHere(hear, room));
    };
    setRefusal(refusalOf(open));
  }

  return (
    <Sheet switchLanguage={props.switchLanguage}>
      <NameField {...{ name, setName }} />
      <label>
        {texts.otherNames}
        <input value={others} onInput={(event) => setOthers(event.currentTarget.value)} />
      </label>
      <Choice label={texts.mode} options={texts.modes} value={mode} set={setMode} />
      <Choice label={texts.players} options={SEATS} value={seats} set={setSeats} />
      <Choice label={texts.level} options={texts.levels} value={level} set={setLevel} />
      <Choice label={texts.deck} options={texts.decks} value={cards} set={setCards} />
      <label hidden={cards !== "own"}>
        {texts.deckFile}
        <input type="file" onChange={(event) => chooseFile(event.currentTarget.files?.[0])} />
      </label>
      <p class="remark" role="status">
        {unbroken(remarks.join("\n"))}
      </p>
      <div class="buttons">
        <button type="button" class="main" disabled={!deck} onClick={() => start(false)}>
          {texts.playHere}
        </button>
        <button type="button" class="main" disabled={!deck} onClick={() => start(true)}>
          {texts.playOnline}
        </button>
      </div>
      {hasLocalGame() && (
        <button type="button" onClick={() => props.connectHere(playHere)}>
          {texts.resume}
        </button>
      )}
      {lastTable && (
        <button type="button" onClick={() => props.returnTo(lastTable)}>
          {texts.backToTable}
        </button>
      )}
      <Rules mode={mode} />
    </Sheet>
  );
}

export function Invitation(props: Props & { table: string; leave(): void }): VNode {
  const { table, connect, leave, switchLanguage } = props;
  const texts = useTexts();
  const [name, setName] = useKept("name", "");
  const join = (event: Event): void => {
    event.preventDefault();
    connect((hear) => playOnline(hear, { type: "join", table, name: name.trim() }));
  };
  return (
    <Sheet switchLanguage={switchLanguage}>
      <form onSubmit={join}>
        <NameField {...{ name, setName }} />
        <button type="submit" class="main" disabled={!name.trim()}>
          {texts.join}
        </button>
      </form>
      <button type="button" onClick={leave}>
        {texts.menu}
      </button>
    </Sheet>
  );
}

function Sheet(props: { switchLanguage(): void; children: ComponentChildren }): VNode {
  const texts = useTexts();
  const [left, word, right] = texts.example;
  return (
    <main class="sheet">
      <header>
        <h1>Domimo</h1>
        <button type="button" onClick={props.switchLanguage}>
          {texts.otherLanguage}
        </button>
      </header>
      <p>{texts.motto}</p>
      <p class="example">
        <b>{left}</b> <q>{word}</q> <b>{right}</b>
      </p>
      {props.children}
    </main>
  );
}

function NameField({ name, setName }: { name: string; setName(name: string): void }): VNode {
  return (
    <label>
      {useTexts().name}
      <input
        value={name}
        maxLength={LONGEST_NAME}
        autoComplete="nickname"
        onInput={(event) => setName(event.currentTarget.value)}
      />
    </label>
  );
}

function Choice<T extends string>(props: {
  label: string;
  options: Record<T, string>;
  value: T;
  set(value: NoInfer<T>): void;
}): VNode {
  return (
    <fieldset class="choice">
      <legend>{props.label}</legend>
      {(Object.keys(props.options) as T[]).map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={props.label}
            checked={value === props.value}
            onChange={() => props.set(value)}
          />
          {props.options[value]}
        </label>
      ))}
    </fieldset>
  );
}

/** State that the browser keeps for the next visit. */
function useKept<T extends string = string>(
  key: string,
  usual: NoInfer<T>,
  options?: Record<T, string>,
): [T, (value: T) => void] {
  const [value, setValue] = useState(() => (recall(key) ?? usual) as T);
  const keep = (next: T): void => {
    remember(key, next);
    setValue(next);
  };
  return [!options || Object.hasOwn(options, value) ? value : usual, keep];
}
