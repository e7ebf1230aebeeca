/** What the room is waiting to hear from the people on this device. */

import { type Command, check, type Placement } from "domimo";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { inspectedIn } from "./draft.ts";
import type { Scene } from "./game.tsx";
import { Chain, Player } from "./parts.tsx";
import { refusalOf } from "./refusal.ts";
import { useTexts } from "./texts.ts";

export function Questions(scene: Scene): VNode {
  const { view, status, seats, draft, command, messages } = scene;
  const texts = useTexts();
  const asked = seats.flatMap(
    (seat) => status.seats[seat]?.to_vote ?? status.seats[seat]?.to_judge ?? [],
  );

  // A referee's question stays until it is answered, while newer cards land.
  const held = useRef<Placement | undefined>(undefined);
  const find = (number?: number): Placement | undefined =>
    view.board.find(({ placement }) => placement === number);
  const isHeld = view.mode === "speed" && asked.length > 0;
  held.current = (isHeld && find(held.current?.placement)) || find(asked[0]);
  const shown = inspectedIn(view, draft) ?? held.current;

  function answer(seat: number, reply: Command): void {
    held.current = undefined;
    scene.edit({ inspected: undefined });
    command(seat, reply);
  }

  const ender = seats.find(
    (seat) => status.seats[seat]?.to_end && status.seats[seat].ready_at === null,
  );
  const Answers = view.ballot?.placement === shown?.placement ? Ballot : Objection;
  return (
    <>
      {shown && (
        <section class="question" aria-live="polite">
          <p>
            <Player seat={shown.player} messages={messages} />{" "}
            <q>
              <bdi>{shown.word}</bdi>
            </q>
          </p>
          <Chain cards={[shown.card, ...shown.linked]} />
          <Answers key={shown.placement} {...scene} placement={shown.placement} command={answer} />
        </section>
      )}
      {ender !== undefined && (
        <button type="button" onClick={() => command(ender, { type: "end_round" })}>
          {texts.endRound}
        </button>
      )}
    </>
  );
}

type Question = Scene & { placement: number };

/** On a shared device, people vote one after the other. */
function Ballot({ status, seats, placement, command, messages }: Question): VNode | null {
  const texts = useTexts();
  const seat = seats.find((one) => status.seats[one]?.to_vote === placement);
  if (seat === undefined) return null;
  const vote = (accept: boolean): void => command(seat, { type: "vote", placement, accept });
  return (
    <>
      <p>{texts.vote}</p>
      {seats.length > 1 && (
        <b>
          <Player seat={seat} messages={messages} />
        </b>
      )}
      <div class="buttons" key={seat}>
        <button type="button" onClick={() => vote(false)}>
          {texts.refuse}
        </button>
        <button type="button" class="main" onClick={() => vote(true)}>
          {texts.accept}
        </button>
      </div>
    </>
  );
}

/** On a shared device, one objects in one's own name, or all agree at once. */
function Objection({ view, status, seats, placement, command, messages }: Question): VNode {
  const texts = useTexts();
  const challenge = { type: "challenge", placement } as const;
  const isOpen = view.challengeable.includes(placement);
  const judges = seats.filter(
    (seat) => isOpen && (status.seats[seat]?.to_judge ?? -1) >= placement,
  );
  const objectors = seats.filter(
    (seat) =>
      judges.includes(seat) ||
      (seat === view.viewer
        ? !refusalOf(() => check(view, challenge))
        : isOpen && seat === view.referee),
  );
  const label = view.mode === "speed" ? texts.sendBack : texts.object;
  const isCrowd = objectors.length > 1;
  function agree(): void {
    for (const seat of judges) command(seat, { type: "waive", placement });
  }
  return (
    <div class="buttons wrapping">
      {isCrowd && <p>{texts.whoObjects}</p>}
      {objectors.map((seat) => (
        <button type="button" key={seat} onClick={() => command(seat, challenge)}>
          {isCrowd ? <Player seat={seat} messages={messages} /> : label}
        </button>
      ))}
      {judges.length > 0 && (
        <button type="button" class="main" onClick={agree}>
          {isCrowd ? texts.nobody : texts.fine}
        </button>
      )}
    </div>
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
