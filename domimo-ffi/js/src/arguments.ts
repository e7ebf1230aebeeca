/** JavaScript values as C arguments. WebAssembly would turn any wrong one into a number. */

import { frozen, getTemporary, getText, type Kind } from "./call.js";
import { DomimoError } from "./error.js";
import { allocate, bytesAt, data } from "./instance.js";

/** A file's contents. */
export type FileData = Uint8Array | ArrayBuffer | string;

type Span = readonly [pointer: number, length: number];

export const NULL = 0;

/** Past the library's limit by a whole character, so that it refuses what is cut off here. */
const MOST_BYTES = 16 * 2 ** 20 + 4;

const encoder = new TextEncoder();

/** Throws `invalid_input`, with a sentence of the library's catalogue. */
export function refuse(field: string, key: string, values: Record<string, string> = {}): never {
  const sentence = (language: string): string => {
    const messages = getTemporary("messages", "messages_new", text(language, ""), [0, 0], [0, 0]);
    const lines = getText("messages_catalogue", messages).split("\n");
    const template = lines.find((line) => line.startsWith(`${key} = `))?.slice(key.length + 3);
    return `${field}: ${template?.replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? "")}`;
  };
  const [message, message_fr] = [sentence("en"), sentence("fr")];
  throw new DomimoError(frozen({ code: "invalid_input", field, message, message_fr } as const));
}

export function whole(value: number, field: string, least = 0, most = 2 ** 31 - 1): number {
  if (!Number.isInteger(value)) refuse(field, "expected_whole_number");
  if (value < least || value > most) refuse(field, "out_of_range", { number: String(value) });
  return value;
}

export function coordinate(value: number, field: string): number {
  return whole(value, field, -(2 ** 31));
}

export function seconds(value: number, field: string): number {
  return typeof value === "number" ? value : refuse(field, "expected_finite_number");
}

export function flag(value: boolean, field: string): number {
  return typeof value === "boolean" ? Number(value) : refuse(field, "expected_flag");
}

/** A JavaScript number holds 53 bits, so a larger seed is a `bigint` or its digits. */
export type Seed = bigint | string | number;

export function seed(value: Seed): bigint {
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) refuse("seed", "inexact_float");
  if (!/^-?\d+$/.test(String(value))) refuse("seed", "expected_whole_number");
  const big = BigInt(value);
  return big === BigInt.asUintN(64, big)
    ? big
    : refuse("seed", "out_of_range", { number: `${big}` });
}

export function randomSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0] as bigint;
}

/** The C number of an enum's value. */
export function constant(numbers: Record<string, number>, name: string, field: string): number {
  if (Object.hasOwn(numbers, name)) return numbers[name] as number;
  return refuse(field, "unknown_name", {
    name: String(name),
    names: Object.keys(numbers).join(", "),
  });
}

export function list<T>(values: readonly T[], field: string): readonly T[] {
  return Array.isArray(values) ? [...values] : refuse(field, "expected_list");
}

export function object<T extends object>(value: T, field: string): T {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? value : refuse(field, "expected_object");
}

/** Refuses a misspelt option, which would otherwise be ignored. */
export function options<T extends object>(value: T, names: readonly (keyof T & string)[]): T {
  const unknown = Object.keys(object(value, "options")).find(
    (key) => !names.some((n) => n === key),
  );
  if (unknown === undefined) return value;
  return refuse(unknown, "unknown_field_among", { name: unknown, known: names.join(", ") });
}

export function text(value: string, field: string): Span {
  if (typeof value !== "string") refuse(field, "expected_string");
  if (/\p{Surrogate}/u.test(value)) refuse(field, "not_unicode");
  const capacity = Math.min(3 * value.length, MOST_BYTES);
  const pointer = allocate(capacity);
  return [pointer, encoder.encodeInto(value, bytesAt(pointer, capacity)).written];
}

/** An array of `domimo_str`. */
export function texts(values: readonly string[], field: string): Span {
  const spans = list(values, field).map((value, index) => text(value, `${field}[${index}]`));
  return [numbers(spans.flat()), spans.length];
}

export function file(contents: FileData): Span {
  if (typeof contents === "string") return text(contents, "data");
  const bytes = contents instanceof ArrayBuffer ? new Uint8Array(contents) : contents;
  if (!(bytes instanceof Uint8Array)) refuse("data", "expected", { what: "Uint8Array" });
  const kept = bytes.subarray(0, MOST_BYTES);
  const pointer = allocate(kept.length);
  bytesAt(pointer, kept.length).set(kept);
  return [pointer, kept.length];
}

/** An array or a struct of 32-bit numbers and pointers. */
export function numbers(values: readonly number[]): number {
  const pointer = allocate(4 * values.length);
  const memory = data();
  for (const [index, value] of values.entries()) memory.setUint32(pointer + 4 * index, value, true);
  return pointer;
}

/** A struct of 32-bit fields that begins with its size. */
export function sized(...fields: number[]): number {
  return numbers([4 + 4 * fields.length, ...fields]);
}

/** Refuses the numbers that JSON would turn into `null`. */
export function json(value: object, field: string): Span {
  const replacer = (key: string, item: unknown): unknown => {
    if (typeof item === "number" && !Number.isFinite(item)) refuse(key, "expected_finite_number");
    return typeof item === "bigint" ? String(item) : item;
  };
  return text(JSON.stringify(object(value, field), replacer), field);
}

/** The library's own form of a plain object, until the scope ends. */
export function record(kind: Kind, value: object): number {
  return getTemporary(kind, `${kind}_from_json`, json(value, kind));
}
