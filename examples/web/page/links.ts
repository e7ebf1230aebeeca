import { Links } from "domimo";
import { refusalOf } from "./refusal.ts";

/** A deck file may be in a language that has no links. */
export function linksOf(language: string): Links {
  return refusalOf(() => new Links(language)) ? Links.empty(language) : new Links(language);
}
