import { render, type VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Request } from "../shared/protocol.ts";
import { enter, HERE, place, showMenu } from "./address.ts";
import { GameScreen } from "./game.tsx";
import { Home, Invitation } from "./home.tsx";
import { LobbyScreen } from "./lobby.tsx";
import { hasLocalGame, playHere } from "./local.ts";
import { recall, remember } from "./memory.ts";
import { playOnline, tokenFor } from "./online.ts";
import { refusalOf } from "./refusal.ts";
import { type Connection, type Hear, hear, type Session } from "./session.ts";
import { Language, textsIn } from "./texts.ts";

function App(): VNode {
  const [texts, setTexts] = useState(textsIn(recall("language") ?? navigator.language));
  const [session, setSession] = useState<Session | null>(null);
  const [invitedTo, setInvitedTo] = useState("");
  const connection = useRef<Connection | null>(null);
  const send = (request: Request): void => connection.current?.send(request);

  function connect(open: (hear: Hear) => Connection): void {
    connection.current?.close();
    setSession({});
    connection.current = open((notice) => setSession((old) => old && hear(old, notice)));
  }

  function connectHere(open: (hear: Hear) => Connection): void {
    enter(HERE);
    const refusal = refusalOf(() => connect(open));
    if (refusal) setSession({ refusal: refusal.data });
  }

  function returnTo(table: string): void {
    enter(table);
    followAddress();
  }

  const leave = (): void => showMenu(followAddress);

  function followAddress(): void {
    const table = place();
    const token = tokenFor(table);
    connection.current?.close();
    setSession(null);
    setInvitedTo(table !== HERE && token === null ? table : "");
    if (table === HERE && hasLocalGame()) connectHere(playHere);
    if (token !== null) connect((hear) => playOnline(hear, { type: "return", table, token }));
  }

  useEffect(() => {
    followAddress();
    addEventListener("hashchange", followAddress);
  }, []);

  useEffect(() => {
    document.documentElement.lang = texts.language;
    remember("language", texts.language);
  }, [texts]);

  function screen(): VNode {
    if (session?.play) return <GameScreen {...session} play={session.play} {...{ send, leave }} />;
    if (session) return <LobbyScreen {...session} {...{ send, leave }} retry={followAddress} />;
    const switchLanguage = (): void => setTexts(textsIn(texts.language === "fr" ? "en" : "fr"));
    if (invitedTo) return <Invitation table={invitedTo} {...{ connect, leave, switchLanguage }} />;
    return <Home {...{ connect, connectHere, returnTo, switchLanguage }} />;
  }

  return <Language.Provider value={texts}>{screen()}</Language.Provider>;
}

render(<App />, document.getElementById("app") as HTMLElement);
