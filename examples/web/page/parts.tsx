/** Small pieces that several screens use. */

import type { Card, Messages, Mode } from "domimo";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useTexts } from "./texts.ts";

/** Each seat has a shape as well as a colour. U+FE0E keeps phones from drawing an emoji. */
const SHAPES = [..."●▲■◆★✚♥♣"].map((shape) => `${shape}\ufe0e`);

export function Mark({ seat }: { seat: number }): VNode {
  return (
    <span class={`mark seat-${seat}`} aria-hidden="true">
      {SHAPES[seat]}
    </span>
  );
}

export function Player({ seat, messages }: { seat: number; messages: Messages }): VNode {
  return (
    <>
      <Mark seat={seat} /> <bdi>{messages.player(seat)}</bdi>
    </>
  );
}

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
ruler.font = "700 100px system-ui, sans-serif";
const emsOf = (text: string): number => ruler.measureText(text).width / 100;

/** The wider its widest word, the smaller it is written. */
export function CardText({ card: { text } }: { card: Card }): VNode {
  const ems = useMemo(
    () => Math.max(emsOf(text) / 1.7, ...text.split(/(?<=-)| /).map(emsOf)),
    [text],
  );
  return (
    <bdi class="card-text" style={{ "--ems": ems }}>
      {text}
    </bdi>
  );
}

export function Chain({ cards }: { cards: readonly Card[] }): VNode {
  return (
    <span class="chain">
      {cards.map((card) => (
        <bdi key={card.id}>{card.text}</bdi>
      ))}
    </span>
  );
}

export function Rules({ mode }: { mode: Mode }): VNode {
  const texts = useTexts();
  return (
    <section class="rules">
      <h2>
        {texts.rules} · {texts.modes[mode]}
      </h2>
      <ul>
        {[...texts.common, ...texts[mode]].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
