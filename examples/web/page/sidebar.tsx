/** What is only read: the players, the clock and the story so far. */

import type { RoomStatus } from "domimo";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Scene } from "./game.tsx";
import { Mark } from "./parts.tsx";
import { unbroken, useTexts } from "./texts.ts";

const UNTOLD = ["cards_drawn", "turn_started"];

export function Players({ view, status, messages }: Scene): VNode {
  const texts = useTexts();
  return (
    <ol class="players">
      {status.seats.map(({ level, away }, seat) => (
        <li key={seat} class={`seat-${seat}`} aria-current={view.turn === seat}>
          <Mark seat={seat} />
          <bdi>{messages.player(seat)}</bdi>
          <b title={texts.points}>{view.scores[seat]}</b>
          <small>
            {view.referee === seat ? texts.referee : texts.cardsLeft(view.hand_sizes[seat] ?? 0)}
            {(away || level) && (
              <span class={away ? "" : "wide"}> · {away ? texts.away : texts.bot}</span>
            )}
          </small>
        </li>
      ))}
    </ol>
  );
}

export function Clock({ status }: { status: RoomStatus }): VNode {
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    const start = performance.now();
    setElapsed(0);
    const ticks = setInterval(() => setElapsed((performance.now() - start) / 1000), 250);
    return () => clearInterval(ticks);
  }, [status]);
  const left = Math.max(0, Math.ceil((status.deadline ?? 0) - status.now - elapsed));
  return (
    <span class="clock" role="timer" hidden={status.deadline === null}>
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}

export function History({ events, status, messages }: Scene): VNode {
  const told = events.filter(({ type }) => !UNTOLD.includes(type));
  return (
    <section class="history" aria-label={useTexts().history}>
      <div role="log">
        {told.map((event) => {
          const doubt = status.doubts.find(({ seq }) => seq === event.seq);
          return (
            <p key={event.seq}>
              {unbroken(messages.event(event))} {doubt && <b>{unbroken(messages.doubt(doubt))}</b>}
            </p>
          );
        })}
      </div>
    </section>
  );
}
