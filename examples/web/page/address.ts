/** After the `#` of the address comes nothing for the menu, `HERE`, or a table's id. */

export const HERE = "here";

export const place = (): string => location.hash.slice(1);

/** Back then leads to the menu. */
export function enter(next: string): void {
  if (next !== place()) history.pushState({ followsMenu: true }, "", `#${next}`);
}

/** Going back tells the page by `hashchange`, and otherwise `onShown` does. */
export function showMenu(onShown: () => void): void {
  if (history.state?.followsMenu) history.back();
  else {
    history.replaceState(null, "", location.pathname);
    onShown();
  }
}
