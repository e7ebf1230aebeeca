import { whole } from "./arguments.js";

/** The actor that owns the clock. */
export const HOST = "host";

/** Who sends a command: a seat, from 0, or `HOST`. */
export type Actor = number | typeof HOST;

/** Who looks: a seat, or `null` for a spectator. */
export type Viewer = number | null;

const HOST_NUMBER = 0xffff_fffe;
const SPECTATOR_NUMBER = 0xffff_fffd;

export function actorNumber(actor: Actor): number {
  return actor === HOST ? HOST_NUMBER : whole(actor, "actor");
}

export function viewerNumber(viewer: Viewer): number {
  return viewer === null ? SPECTATOR_NUMBER : whole(viewer, "viewer");
}
