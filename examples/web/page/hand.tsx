import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isAt, moveOf } from "./draft.ts";
import type { Scene } from "./game.tsx";
import { linksOf } from "./links.ts";
import { CardText, Player } from "./parts.tsx";
import { useTexts } from "./texts.ts";

export function Hand(scene: Scene): VNode {
  const { view, status, seats, draft, edit, send, command, messages } = scene;
  const texts = useTexts();
  const [hasNoHint, setHasNoHint] = useState(false);
  useEffect(() => setHasNoHint(false), [draft, view.step]);
  const seat = view.viewer;
  const { card, cell } = moveOf(view, draft);

  if (seat === null) {
    const awaited = seats.filter((one) => status.seats[one]?.to_place);
    if (awaited.length === 0) return <p class="guide">{guide()}</p>;
    return (
      <div class="buttons wrapping">
        {awaited.length > 1 && <p>{texts.whoseCards}</p>}
        {awaited.map((one) => (
          <button
            type="button"
            key={one}
            class={awaited.length > 1 ? "" : "main"}
            onClick={() => send({ type: "look", seat: one })}
          >
            {awaited.length > 1 ? (
              <Player seat={one} messages={messages} />
            ) : (
              texts.showHand(messages.player(one))
            )}
          </button>
        ))}
      </div>
    );
  }

  function pick(id: number, event: MouseEvent): void {
    edit({ card: id === card?.id ? undefined : id, inspected: undefined });
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard && !cell) document.querySelector<HTMLElement>(".tile.free")?.focus();
  }

  /** It keeps to what is picked. Asked again, it gives the next idea. */
  function hint(): void {
    const all = linksOf(view.language).hints(view);
    const given = all.findIndex(
      (one) => one.word === draft.word && one.card.id === card?.id && isAt(one, cell),
    );
    const fitting = all.find(
      (one) => (!card || one.card.id === card.id) && (!cell || isAt(one, cell)),
    );
    const next = given < 0 ? fitting : all[(given + 1) % all.length];
    if (next) edit({ card: next.card.id, cell: next, word: next.word, inspected: undefined });
    else setHasNoHint(true);
  }

  const { to_place, passed } = status.seats[seat] ?? {};
  return (
    <>
      <div class="buttons tools">
        <p class="guide" role="status">
          {hasNoHint ? texts.noHint : guide()}
        </p>
        {seats.length > 1 && (
          <button type="button" onClick={() => send({ type: "look", seat: null })}>
            {texts.hideHand}
          </button>
        )}
        {to_place && (
          <button type="button" onClick={hint}>
            {texts.hint}
          </button>
        )}
        {to_place && (
          <button
            type="button"
            disabled={passed}
            onClick={() =>
              (view.mode === "speed" || confirm(texts.passCosts)) &&
              command(seat, { type: "pass_turn" })
            }
          >
            {texts.pass}
          </button>
        )}
      </div>
      <fieldset class="hand" aria-label={texts.hand}>
        {view.hand.map((held) => (
          <button
            type="button"
            key={held.id}
            class={`tile laid seat-${seat}`}
            aria-pressed={held === card}
            onClick={(event) => pick(held.id, event)}
          >
            <CardText card={held} />
          </button>
        ))}
      </fieldset>
    </>
  );

  function guide(): string {
    if (seats.length === 0) return texts.watching;
    if (seat !== null && view.referee === seat) return texts.youReferee;
    if (seat !== null && status.seats[seat]?.to_place) {
      if (!card) return texts.pickCard;
      if (cell) return "";
      return draft.cell ? texts.cellGone : texts.pickCell[view.mode];
    }
    const awaited = status.seats.filter((one) => one.to_place || one.to_vote !== null);
    return awaited.length > 0 ? texts.waitFor(awaited.map(({ name }) => name).join(", ")) : "";
  }
}
