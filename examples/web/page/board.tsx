import type { HTMLAttributes, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { inspectedIn, isAt, linkedCards, moveOf, type Spot } from "./draft.ts";
import type { Scene } from "./game.tsx";
import { CardText, Mark } from "./parts.tsx";
import { useTexts } from "./texts.ts";

const THEME = { x: 0, y: 0 };
const STEADY_PIXELS = 8;
const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const keyOf = ({ x, y }: Spot): string => `${x},${y}`;

/** The theme stays in the middle of a grid that grows on both sides, and pans. */
export function Board(scene: Scene): VNode {
  const { view, draft } = scene;
  const pane = useRef<HTMLElement>(null);
  const all = [THEME, ...view.board, ...view.cells];
  const spots = [...new Map(all.map((spot) => [keyOf(spot), spot])).values()];
  spots.sort((a, b) => a.y - b.y || a.x - b.x);
  const reach = {
    x: Math.max(...spots.map(({ x }) => Math.abs(x))),
    y: Math.max(...spots.map(({ y }) => Math.abs(y))),
  };
  const tileAt = (spot: Spot): HTMLElement | null | undefined =>
    pane.current?.querySelector(`[data-spot="${keyOf(spot)}"]`);

  useKeptInPlace(pane, () => tileAt(THEME), keyOf(reach));
  const { card, cell } = moveOf(view, draft);
  const watched = cell ?? inspectedIn(view, draft) ?? view.board.at(-1) ?? THEME;
  const isChoosing = Boolean(card && !cell);
  useEffect(() => {
    if (isChoosing) return;
    // It also calls back at once. A phone's keyboard makes the pane shrink.
    const observer = new ResizeObserver(() => reveal(tileAt(watched)));
    observer.observe(pane.current as HTMLElement);
    return () => observer.disconnect();
  }, [keyOf(watched), isChoosing]);

  function step(event: KeyboardEvent, from: Spot): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const ahead = ({ x, y }: Spot): number => (x - from.x) * arrow.x + (y - from.y) * arrow.y;
    const distance = (spot: Spot): number =>
      2 * Math.hypot(spot.x - from.x, spot.y - from.y) - ahead(spot);
    const [next] = spots
      .filter((spot) => ahead(spot) > 0)
      .sort((a, b) => distance(a) - distance(b));
    if (next) tileAt(next)?.focus();
  }

  return (
    <section class="board" ref={pane} aria-label={useTexts().table} {...useMouseDrag()}>
      <div style={{ "--columns": 2 * reach.x + 1, "--rows": 2 * reach.y + 1 }}>
        {spots.map((spot) => (
          <Tile key={keyOf(spot)} {...{ scene, spot, reach, step }} />
        ))}
      </div>
    </section>
  );
}

interface TileProps {
  scene: Scene;
  spot: Spot;
  reach: Spot;
  step(event: KeyboardEvent, from: Spot): void;
}

function Tile({ scene, spot, reach, step }: TileProps): VNode {
  const { view, draft, edit, messages } = scene;
  const texts = useTexts();
  const move = moveOf(view, draft);
  const laid = view.board.findLast((placement) => isAt(placement, spot) && !placement.covered);
  const cell = view.cells.find((open) => isAt(open, spot));
  const isChosen = isAt(spot, move.cell);
  const card = (isChosen && move.card) || (isAt(spot, THEME) ? view.theme : laid?.card);
  const inspected = inspectedIn(view, draft);
  const litIds = move.cell?.linked ?? inspected?.linked.map(({ id }) => id);
  const classes = {
    tile: true,
    theme: isAt(spot, THEME),
    free: !card,
    open: cell && move.card,
    chosen: isChosen || (laid && laid === inspected),
    lit: card && litIds?.includes(card.id),
    [`laid seat-${laid?.player}`]: laid && !isChosen,
  };

  function choose(): void {
    if (cell && view.hand.length > 0 && (move.card || !laid)) edit({ cell, inspected: undefined });
    else edit({ cell: undefined, inspected: laid === inspected ? undefined : laid?.placement });
  }

  const linked = cell ? linkedCards(view, cell).map(({ text }) => text) : [];
  const owner = laid && `${laid.card.text}, ${messages.player(laid.player)}, ${laid.word}`;
  return (
    <button
      type="button"
      class={Object.keys(classes)
        .filter((name) => classes[name as keyof typeof classes])
        .join(" ")}
      style={{ gridColumn: spot.x + reach.x + 1, gridRow: spot.y + reach.y + 1 }}
      data-spot={keyOf(spot)}
      tabIndex={isAt(spot, THEME) ? 0 : -1}
      aria-label={owner ?? (cell && texts.freeCell(linked.join(", ")))}
      aria-pressed={isChosen}
      onClick={choose}
      onFocus={({ currentTarget: tile }) => tile.matches(":focus-visible") && reveal(tile)}
      onKeyDown={(event) => step(event, spot)}
    >
      {classes.theme && <small>{texts.theme}</small>}
      {card ? <CardText card={card} /> : "+"}
      {laid && !isChosen && (
        <small>
          <Mark seat={laid.player} /> <bdi>{laid.word}</bdi>
        </small>
      )}
    </button>
  );
}

/** Starts with `anchor` in the middle, and keeps it from jumping when the grid's size changes. */
function useKeptInPlace(
  pane: { current: HTMLElement | null },
  anchor: () => HTMLElement | null | undefined,
  size: string,
): void {
  const last = useRef<Spot | null>(null);
  useLayoutEffect(() => {
    const tile = anchor() as HTMLElement;
    if (last.current)
      pane.current?.scrollBy(tile.offsetLeft - last.current.x, tile.offsetTop - last.current.y);
    else tile.scrollIntoView({ block: "center", inline: "center" });
    last.current = { x: tile.offsetLeft, y: tile.offsetTop };
  }, [size]);
}

function reveal(tile?: HTMLElement | null): void {
  tile?.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "smooth" });
}

/** Fingers pan by themselves. A drag that ends on a tile does not pick it. */
function useMouseDrag(): HTMLAttributes<HTMLElement> {
  const pixels = useRef(0);
  return {
    onPointerDown(): void {
      pixels.current = 0;
    },
    onPointerMove(event: PointerEvent): void {
      if (event.pointerType !== "mouse" || event.buttons !== 1) return;
      pixels.current += Math.hypot(event.movementX, event.movementY);
      (event.currentTarget as HTMLElement).scrollBy(-event.movementX, -event.movementY);
    },
    onClickCapture(event: MouseEvent): void {
      const isByKeyboard = event.detail === 0;
      if (!isByKeyboard && pixels.current > STEADY_PIXELS) event.stopPropagation();
    },
  };
}
