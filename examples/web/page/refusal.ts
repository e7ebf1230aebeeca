import { DomimoError } from "domimo";

/** Runs `action`, and gives the library's refusal if there is one. */
export function refusalOf(action: () => unknown): DomimoError | undefined {
  try {
    action();
  } catch (error) {
    if (error instanceof DomimoError) return error;
    throw error;
  }
}
