/** What the room is waiting to hear from the people on this device. */

import { type Command, check, type Placement } from "domimo";
import type { ComponentChildren, VNode } from "preact";
import type { Scene } from "./game.tsx";
import { Chain, Mark } from "./parts.tsx";
import { refusalOf } from "./refusal.ts";
import { useTexts } from "./texts.ts";

type Answer = [label: string, command: Command];

export function Questions(scene: Scene): VNode {
  const { view, status, seats, draft, command, messages } = scene;
  const texts = useTexts();
  const objection = view.mode === "speed" ? texts.sendBack : texts.object;
  const asked = seats.flatMap(
    (seat) => status.seats[seat]?.to_vote ?? status.seats[seat]?.to_judge ?? [],
  );
  const shown = [draft.inspected, ...asked]
    .map((number) => view.board.find(({ placement }) => placement === number))
    .find(Boolean);

  function answersOf(seat: number, { placement }: Placement): Answer[] {
    const { to_vote, to_judge } = status.seats[seat] ?? {};
    const challenge = { type: "challenge", placement } as const;
    if (to_vote === placement) {
      return [
        [texts.refuse, { type: "vote", placement, accept: false }],
        [texts.accept, { type: "vote", placement, accept: true }],
      ];
    }
    if (to_judge === placement)
      return [
        [objection, challenge],
        [texts.fine, { type: "waive", placement }],
      ];
    return seat === view.viewer && !refusalOf(() => check(view, challenge))
      ? [[objection, challenge]]
      : [];
  }

  const buttons = (seat: number, answers: Answer[]): ComponentChildren =>
    answers.length > 0 && (
      <div class="buttons" key={seat}>
        {seats.length > 1 && (
          <bdi>
            <Mark seat={seat} /> {messages.player(seat)}
          </bdi>
        )}
        {answers.map(([label, answer], index) => (
          <button
            type="button"
            key={label}
            class={index > 0 ? "main" : ""}
            onClick={() => command(seat, answer)}
          >
            {label}
          </button>
        ))}
      </div>
    );

  const ending = seats.filter(
    (seat) => status.seats[seat]?.to_end && status.seats[seat].ready_at === null,
  );
  return (
    <>
      {shown && (
        <section class="question" aria-live="polite">
          <p>
            <Mark seat={shown.player} /> <bdi>{messages.player(shown.player)}</bdi>{" "}
            <q>
              <bdi>{shown.word}</bdi>
            </q>
          </p>
          <Chain cards={[shown.card, ...shown.linked]} />
          {view.ballot?.placement === shown.placement && <p>{texts.vote}</p>}
          {seats.map((seat) => buttons(seat, answersOf(seat, shown)))}
        </section>
      )}
      {ending.map((seat) => buttons(seat, [[texts.endRound, { type: "end_round" }]]))}
    </>
  );
}

export function Outcome({ view, status, seats, send, messages }: Scene): VNode {
  const texts = useTexts();
  return (
    <section class="question outcome">
      <h2>{texts.wins(view.winners.map((seat) => messages.player(seat)))}</h2>
      {status.games_played > 1 && (
        <p>
          {texts.totals(status.games_played)}{" "}
          {status.seats.map(({ name, total }) => `${name} ${total}`).join(" · ")}
        </p>
      )}
      {seats.length > 0 && (
        <button type="button" class="main" onClick={() => send({ type: "rematch" })}>
          {texts.again}
        </button>
      )}
    </section>
  );
}
