/** What the browser keeps between visits. It may refuse, and then only a reload loses the game. */

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`domimo ${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`domimo ${key}`, value);
  } catch {}
}

export function forget(key: string): void {
  try {
    localStorage.removeItem(`domimo ${key}`);
  } catch {}
}
