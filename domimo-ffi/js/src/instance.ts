/** The WebAssembly instance, and the part of its memory in which arguments are passed. */

type Export = (...values: (number | bigint)[]) => number;

const PAGE_BYTES = 65_536;

let loaded: WebAssembly.Exports | undefined;

/**
 * Loads the library from the address of `domimo.wasm`, its bytes or its compiled module. Only the
 * entry `domimo/slim` needs this, once, before anything else.
 */
// Node's types have no `BufferSource` or `WebAssembly.Module`, so the signature names neither.
export async function init(wasm: string | object): Promise<void> {
  if (loaded) return;
  const source = typeof wasm === "string" || wasm instanceof URL ? await download(wasm) : wasm;
  const isCompiled = source instanceof WebAssembly.Module;
  const module = isCompiled ? source : await WebAssembly.compile(source as BufferSource);
  const instance = await WebAssembly.instantiate(module);
  loaded ??= instance.exports;
}

async function download(address: string | URL): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`Domimo could not load ${address}: HTTP ${response.status}.`);
  return response.arrayBuffer();
}

function exported(name: string): unknown {
  if (!loaded) throw new Error("Domimo is not loaded yet. Call and await init() first.");
  return loaded[name];
}

/** A function of `domimo.h`, without its prefix. */
export function native(name: string): Export {
  return exported(`domimo_${name}`) as Export;
}

function memory(): WebAssembly.Memory {
  return exported("memory") as WebAssembly.Memory;
}

/** Valid until the memory next grows, which any call may cause. */
export function bytesAt(pointer: number, length: number): Uint8Array {
  return new Uint8Array(memory().buffer, pointer, length);
}

/** Valid as long as `bytesAt`. */
export function data(): DataView {
  return new DataView(memory().buffer);
}

/** Pages that Rust's allocator never learns of, since it did not ask for them. */
const scratch = { start: 0, next: 0, end: 0 };

/** Zeroed bytes, which last until `releaseScratch`. */
export function allocate(length: number): number {
  if (scratch.next + length >= scratch.end) {
    const pages = Math.ceil((2 * (scratch.end - scratch.start + length) + 1) / PAGE_BYTES);
    scratch.start = scratch.next = memory().grow(pages) * PAGE_BYTES;
    scratch.end = scratch.start + pages * PAGE_BYTES;
  }
  const pointer = scratch.next;
  scratch.next += Math.ceil(length / 8) * 8;
  bytesAt(pointer, length).fill(0);
  return pointer;
}

/** Gives back what was allocated from `pointer` on, or all of it. */
export function releaseScratch(pointer = 0): void {
  scratch.next = Math.max(pointer, scratch.start);
}
