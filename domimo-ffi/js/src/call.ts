/** Calling the C ABI and reading its outputs. All of it happens inside a `scope`. */

import { DomimoError } from "./error.js";
import { allocate, bytesAt, data, native, releaseScratch } from "./instance.js";
import type { ErrorData } from "./records.js";

/** One C argument, or a pointer and a length. */
export type Input = number | bigint | readonly [number, number];

/** What `domimo_${kind}_free` frees. */
export type Kind = string;

const OK = 0;
const SHORT_BUFFER = 4;
const USUAL_TEXT_BYTES = 16_384;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const temporaries: [Kind, number][] = [];
let depth = 0;

/** Runs `body`, then frees its arguments and its temporaries. */
export function scope<T>(body: () => T): T {
  depth += 1;
  try {
    return body();
  } finally {
    depth -= 1;
    if (depth === 0) {
      for (const [kind, pointer] of temporaries.splice(0)) native(`${kind}_free`)(pointer);
      releaseScratch();
    }
  }
}

/** Throws what the function refuses. One that takes no `out_error` ignores the extra argument. */
export function call(name: string, ...inputs: Input[]): void {
  const outError = allocate(4);
  const status = native(name)(...inputs.flat(), outError);
  if (status !== OK) fail(name, status, outError);
}

function fail(name: string, status: number, outError: number): never {
  const error = numberAt(outError);
  if (error === 0) throw new Error(`domimo_${name} failed with status ${status}.`);
  temporaries.push(["error", error]);
  throw new DomimoError(getJson<ErrorData>("error_to_json", error));
}

/** Calls a function whose output is a number, a flag or a pointer. */
export function getNumber(name: string, ...inputs: Input[]): number {
  return numberAt(getBytes(name, inputs));
}

export function getSeconds(name: string, ...inputs: Input[]): number {
  const out = getBytes(name, inputs);
  return data().getFloat64(out, true);
}

export function getSeed(name: string, ...inputs: Input[]): bigint {
  const out = getBytes(name, inputs);
  return data().getBigUint64(out, true);
}

export function getBorrowedText(name: string, ...inputs: Input[]): string {
  return textAt(getBytes(name, inputs));
}

function getBytes(name: string, inputs: Input[]): number {
  const out = allocate(8);
  call(name, ...inputs, out);
  return out;
}

/** Calls a function that makes a value which is freed with the scope. It may be NULL. */
export function getTemporary(kind: Kind, name: string, ...inputs: Input[]): number {
  const pointer = getNumber(name, ...inputs);
  temporaries.push([kind, pointer]);
  return pointer;
}

/** Calls a function that fills a struct which begins with its size. */
export function getStruct(size: number, name: string, ...inputs: Input[]): number {
  const struct = allocate(size);
  data().setUint32(struct, size, true);
  call(name, ...inputs, struct);
  return struct;
}

/** Calls a function that writes text into a buffer. */
export function getText(name: string, ...inputs: Input[]): string {
  const [outLength, outError] = [allocate(4), allocate(4)];
  const write = (buffer: number, capacity: number): number =>
    native(name)(...inputs.flat(), buffer, capacity, outLength, outError);
  let buffer = allocate(USUAL_TEXT_BYTES);
  let status = write(buffer, USUAL_TEXT_BYTES);
  if (status === SHORT_BUFFER) {
    temporaries.push(["error", numberAt(outError)]);
    write(0, 0);
    const capacity = numberAt(outLength) + 1;
    buffer = allocate(capacity);
    status = write(buffer, capacity);
  }
  if (status !== OK) fail(name, status, outError);
  const text = decoder.decode(bytesAt(buffer, numberAt(outLength)));
  releaseScratch(outLength);
  return text;
}

export function getJson<T>(name: string, ...inputs: Input[]): T {
  return frozen(JSON.parse(getText(name, ...inputs)));
}

/** Reads each item of a list that has a `domimo_${kind}_count`. */
export function getEach<T>(kind: Kind, list: number, read: (index: number) => T): readonly T[] {
  const length = getNumber(`${kind}_count`, list);
  return frozen(Array.from({ length }, (_, index) => read(index)));
}

export function numberAt(pointer: number): number {
  return data().getUint32(pointer, true);
}

/** Reads a `domimo_str`. */
export function textAt(pointer: number): string {
  return decoder.decode(bytesAt(numberAt(pointer), numberAt(pointer + 4)));
}

/** Reads a record from its `json` field, which follows its size. */
export function recordAt<T>(pointer: number): T {
  return frozen(JSON.parse(textAt(pointer + 4)));
}

export function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
