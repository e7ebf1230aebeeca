import type { Card, Cell, Placement, View } from "domimo";

export interface Spot {
  x: number;
  y: number;
}

/** What the player has picked so far. */
export interface Draft {
  card?: number;
  cell?: Spot;
  word?: string;
  /** A placement that is being looked at. */
  inspected?: number;
}

export const isAt = (one: Spot, other?: Spot): boolean => one.x === other?.x && one.y === other.y;

/** The draft's card and cell, as long as the view still offers them. */
export function moveOf(view: View, draft: Draft): { card?: Card; cell?: Cell } {
  return {
    card: view.hand.find(({ id }) => id === draft.card),
    cell: view.cells.find((cell) => isAt(cell, draft.cell)),
  };
}

export function inspectedIn(view: View, draft: Draft): Placement | undefined {
  return view.board.find(({ placement }) => placement === draft.inspected);
}

export function linkedCards(view: View, cell: Cell): Card[] {
  const cards = [view.theme, ...view.board.map(({ card }) => card)];
  return cell.linked.flatMap((linked) => cards.find(({ id }) => id === linked) ?? []);
}
