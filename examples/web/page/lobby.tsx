import type { VNode } from "preact";
import { encode } from "uqr";
import type { Lobby, Request } from "../shared/protocol.ts";
import { place } from "./address.ts";
import { Mark, Rules } from "./parts.tsx";
import { sentenceFor } from "./refusal.ts";
import type { Session } from "./session.ts";
import { useTexts } from "./texts.ts";

type Send = (request: Request) => void;

/** All that comes between the menu and a game: connecting, a problem, or waiting for friends. */
export function LobbyScreen(props: Session & { send: Send; leave(): void; retry(): void }): VNode {
  const texts = useTexts();
  const { lobby, problem, refusal, isOffline } = props;
  const trouble =
    (problem && texts.problems[problem]) ??
    (refusal && sentenceFor(refusal, texts)) ??
    (isOffline && texts.offline);

  function leave(): void {
    if (lobby) props.send({ type: "free", seat: lobby.seat });
    props.leave();
  }

  return (
    <main class="sheet">
      <header>
        <h1>Domimo</h1>
        <button type="button" onClick={leave}>
          {texts.menu}
        </button>
      </header>
      <p class="remark" role="status">
        {trouble || (!lobby && texts.connecting)}
      </p>
      {problem && place() && (
        <button type="button" class="main" onClick={props.retry}>
          {texts.retry}
        </button>
      )}
      {lobby && <Waiting lobby={lobby} send={props.send} />}
    </main>
  );
}

function Waiting({ lobby, send }: { lobby: Lobby; send: Send }): VNode {
  const texts = useTexts();
  const url = new URL(`#${lobby.table}`, location.href).href;
  return (
    <>
      <p>{texts.invite}</p>
      <QrCode text={url} />
      <div class="buttons">
        <input
          readOnly
          aria-label={texts.link}
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        {"share" in navigator && (
          <button type="button" onClick={() => navigator.share({ url }).catch(() => {})}>
            {texts.share}
          </button>
        )}
      </div>
      {/^(localhost|127\.|\[::1\])/.test(location.hostname) && <small>{texts.loopback}</small>}
      {lobby.mayStart ? (
        <button type="button" class="main" onClick={() => send({ type: "start" })}>
          {texts.start}
        </button>
      ) : (
        <p>{texts.waitForStart}</p>
      )}
      <ol class="seats">
        {Array.from({ length: lobby.players }, (_, seat) => (
          <Seat key={`${seat} of ${lobby.people.length}`} {...{ lobby, seat, send }} />
        ))}
      </ol>
      <Rules mode={lobby.mode} />
    </>
  );
}

function Seat({ lobby, seat, send }: { lobby: Lobby; seat: number; send: Send }): VNode {
  const texts = useTexts();
  const person = lobby.people[seat];
  return (
    <li>
      <Mark seat={seat} />
      {person ? <bdi>{person.name}</bdi> : <i>{texts.emptySeat}</i>}
      {person?.isAway && <i>{texts.away}</i>}
      {person?.isAway && lobby.mayStart && (
        <button type="button" onClick={() => send({ type: "free", seat })}>
          {texts.freeSeat}
        </button>
      )}
    </li>
  );
}

function QrCode({ text }: { text: string }): VNode {
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={useTexts().link}>
      <path d={squares.join("")} />
    </svg>
  );
}
