/** What the browser keeps between visits. It may refuse, and then only a reload loses the game. */

export function recall<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(`domimo ${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`domimo ${key}`, JSON.stringify(value));
  } catch {}
}
