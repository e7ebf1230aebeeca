/** Objects that own memory in the library. */

/// <reference lib="esnext.disposable" preserve="true" />

import { NULL, refuse } from "./arguments.js";
import { getNumber, type Input, type Kind, scope } from "./call.js";
import { native } from "./instance.js";

interface Owned {
  readonly kind: Kind;
  pointer: number;
}

const owned = new WeakMap<Handle, Owned>();
const forgotten = new FinalizationRegistry(release);

function release(memory: Owned): void {
  native(`${memory.kind}_free`)(memory.pointer);
  memory.pointer = NULL;
}

/** Its memory is given back after it is garbage collected, or at once by `free` or `using`. */
export class Handle {
  /** @internal */
  constructor(kind: Kind, make: () => number) {
    const memory = { kind, pointer: scope(make) };
    owned.set(this, memory);
    forgotten.register(this, memory, this);
  }

  /** Ends this object, but nothing that was made from it. Freeing twice is harmless. */
  free(): void {
    forgotten.unregister(this);
    release(owned.get(this) as Owned);
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

/** An instance of `type` around what a C function makes, without its public constructor. */
export function adopt<T extends Handle>(
  type: new (...values: never[]) => T,
  kind: Kind,
  name: string,
  ...inputs: Input[]
): T {
  return Reflect.construct(Handle, [kind, () => getNumber(name, ...inputs)], type) as T;
}

export function pointerOf(handle: Handle, kind: Kind): number {
  const memory = owned.get(handle);
  if (memory?.kind !== kind) refuse(kind, "expected", { what: `domimo.${titled(kind)}` });
  if (memory.pointer === NULL) throw new Error(`This ${titled(kind)} has been freed.`);
  return memory.pointer;
}

export function optionalPointerOf(handle: Handle | null | undefined, kind: Kind): number {
  return handle == null ? NULL : pointerOf(handle, kind);
}

function titled(kind: Kind): string {
  return kind.charAt(0).toUpperCase() + kind.slice(1);
}
