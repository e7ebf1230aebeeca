import type { ErrorData } from "./records.js";

/** A refused command or input. Nothing has changed. */
export class DomimoError extends Error {
  override readonly name = "DomimoError";
  /** Stable across releases, such as `"same_family"`. */
  readonly code: ErrorData["code"];
  /** The `message` in French. */
  readonly message_fr: string;
  /** The JSON form, whose other fields depend on its `code`. */
  readonly data: ErrorData;

  /** Takes the JSON form, such as a server sends. */
  constructor(data: ErrorData) {
    super(data.message);
    this.code = data.code;
    this.message_fr = data.message_fr;
    this.data = data;
  }

  toJSON(): ErrorData {
    return this.data;
  }
}
