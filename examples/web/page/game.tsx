import { type Command, type ErrorData, Messages } from "domimo";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Request } from "../shared/protocol.ts";
import { Board } from "./board.tsx";
import { Composer } from "./composer.tsx";
import { type Draft, moveOf } from "./draft.ts";
import { Hand } from "./hand.tsx";
import { Rules } from "./parts.tsx";
import { Outcome, Questions } from "./questions.tsx";
import type { Play } from "./session.ts";
import { Clock, History, Players } from "./sidebar.tsx";
import { unbroken, useTexts } from "./texts.ts";

interface Props {
  play: Play;
  refusal?: ErrorData;
  isOffline?: boolean;
  send(request: Request): void;
  leave(): void;
}

/** What every part of the game's screen is given. */
export interface Scene extends Play {
  messages: Messages;
  draft: Draft;
  edit(changes: Draft): void;
  send(request: Request): void;
  command(seat: number, command: Command): void;
}

export function GameScreen({ play, refusal, isOffline, send, leave }: Props): VNode {
  const texts = useTexts();
  const { view, status } = play;
  const names = status.seats.map(({ name }) => name);
  const messages = useMemo(() => new Messages(texts.language, { names }), [texts, names.join()]);
  const [draft, setDraft] = useState<Draft>({});
  const rules = useRef<HTMLDialogElement>(null);
  const footer = useRef<HTMLElement>(null);
  const scene: Scene = {
    ...play,
    messages,
    draft,
    edit: (changes) => setDraft((old) => ({ ...old, ...changes })),
    send,
    command: (seat, command) => send({ type: "command", seat, command }),
  };

  const hasLeftHand = draft.card !== undefined && !moveOf(view, draft).card;
  useEffect(() => setDraft({}), [view.round, view.viewer, status.games_played, hasLeftHand]);
  // A card that is being looked at must not hide a question.
  const question = view.mode === "strategy" && `${view.next_placement} ${view.phase}`;
  useEffect(() => scene.edit({ inspected: undefined }), [question]);
  // What had the focus may have gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) footer.current?.focus({ preventScroll: true });
  });
  useEffect(() => {
    const cancel = (event: KeyboardEvent): unknown =>
      event.key === "Escape" && !rules.current?.open && setDraft({});
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, []);

  function showRules(): void {
    send({ type: "pause", isPaused: true });
    rules.current?.showModal();
  }

  return (
    <main class="game">
      <header>
        <button type="button" onClick={leave}>
          {texts.menu}
        </button>
        <h1>
          {view.rounds > 1 ? texts.round(view.round + 1, view.rounds) : texts.modes[view.mode]}
        </h1>
        <Clock status={status} />
        <button type="button" aria-label={texts.rules} onClick={showRules}>
          ?
        </button>
      </header>
      <Players {...scene} />
      <Board {...scene} />
      <History {...scene} />
      <footer ref={footer} tabIndex={-1}>
        <p class="remark" role="alert">
          {isOffline ? texts.offline : refusal && unbroken(messages.error(refusal))}
        </p>
        {view.phase === "finished" ? (
          <Outcome {...scene} />
        ) : (
          <>
            <Questions {...scene} />
            <Composer {...scene} />
            <Hand {...scene} />
          </>
        )}
      </footer>
      <dialog ref={rules} onClose={() => send({ type: "pause", isPaused: false })}>
        <Rules mode={view.mode} />
        <button type="button" onClick={() => rules.current?.close()}>
          {texts.close}
        </button>
      </dialog>
    </main>
  );
}
