import { checkWord } from "domimo";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { linkedCards, moveOf } from "./draft.ts";
import type { Scene } from "./game.tsx";
import { Chain } from "./parts.tsx";
import { refusalOf } from "./refusal.ts";
import { unbroken, useTexts } from "./texts.ts";

/** The word for the card and the cell that are picked. */
export function Composer({ view, status, draft, edit, command, messages }: Scene): VNode | null {
  const texts = useTexts();
  const input = useRef<HTMLInputElement>(null);
  const { card, cell } = moveOf(view, draft);
  const word = draft.word ?? "";
  useLayoutEffect(() => input.current?.focus(), [card?.id, cell?.x, cell?.y]);
  // Above a phone's keyboard, a refusal could be out of sight.
  useLayoutEffect(() => {
    input.current?.form?.scrollIntoView({ block: "nearest" });
  }, [word]);
  if (!card || !cell || view.viewer === null) return null;

  const seat = view.viewer;
  const { to_place, ready_at } = status.seats[seat] ?? {};
  const flaw = word.trim() && refusalOf(() => checkWord(view, card.id, cell.x, cell.y, word));
  const mayLay = word.trim() && !flaw && to_place && ready_at === null;
  const lay = (event: Event): void => {
    event.preventDefault();
    if (mayLay) command(seat, { type: "place_card", card: card.id, x: cell.x, y: cell.y, word });
  };

  return (
    <form class="composer" onSubmit={lay}>
      <Chain cards={[card, ...linkedCards(view, cell)]} />
      <div class="buttons">
        <input
          ref={input}
          value={word}
          lang={view.language}
          aria-label={texts.word}
          aria-invalid={Boolean(flaw)}
          placeholder={texts.word}
          autoComplete="off"
          autoCapitalize="none"
          enterKeyHint="send"
          onInput={(event) => edit({ word: event.currentTarget.value })}
        />
        <button type="submit" class="main" disabled={!mayLay}>
          {texts.lay}
        </button>
      </div>
      <p class="remark" role="status">
        {flaw ? unbroken(messages.error(flaw)) : to_place && ready_at !== null && texts.notYet}
      </p>
    </form>
  );
}
