import { inputError } from "@clsts/errors";
import { decodeBase64 } from "./base64.js";
import { sharedBinary, unsharedBinary } from "./binaries.generated.js";
import type { Kernels } from "./kernels.js";
import { plainKernels } from "./plain/kernels.js";
import { roundUp } from "./quantize.js";

const PAGE = 65_536;
const MAXIMUM_BYTES = 65_536 * PAGE;

/** An arena's memory. When it is shared, it can be posted to a worker and opened there. */
export type ArenaMemory = WebAssembly.Memory | ArrayBufferLike;

/** A fixed block of zeroed memory, and the kernels that work in it. */
export interface Arena {
  readonly memory: ArenaMemory;
  readonly buffer: ArrayBufferLike;
  readonly kernels: Kernels;
}

export interface ArenaOptions {
  /** Lets workers open the same memory. A page has to be cross-origin isolated for that. */
  shared?: boolean;
  /** `false` chooses the plain twins. By default SIMD is used wherever it can be. */
  simd?: boolean;
}

const modules = new Map<string, WebAssembly.Module>();
let canCompile: boolean | undefined;

/** Whether the SIMD kernels run here. Old engines and strict content security policies say no. */
export function hasSimd(): boolean {
  try {
    canCompile ??= Boolean(compile(unsharedBinary));
  } catch {
    canCompile = false;
  }
  return canCompile;
}

/** Allocates an arena of at least `bytes`, up to WebAssembly's 4 GiB. */
export function createArena(bytes: number, options: ArenaOptions = {}): Arena {
  const { shared = false, simd = hasSimd() } = options;
  if (bytes > MAXIMUM_BYTES) {
    const size = (bytes / 2 ** 30).toFixed(1);
    throw inputError("CLSTS_TOO_LARGE", `The work needs ${size} GiB at once; the limit is 4 GiB.`);
  }
  const size = roundUp(Math.max(bytes, 1), PAGE);
  return openArena(allocate(size, { shared, simd }));
}

function allocate(size: number, { shared, simd }: ArenaOptions): ArenaMemory {
  try {
    if (!simd) return shared ? new SharedArrayBuffer(size) : new ArrayBuffer(size);
    // Shared memory needs a maximum, all of which is reserved. An arena never grows, so no view detaches.
    return new WebAssembly.Memory({ initial: size / PAGE, maximum: size / PAGE, shared });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // Besides its size, a WebAssembly memory reserves up to 10 GiB of addresses as a guard.
    const message =
      `There is no room for ${Math.ceil(size / 2 ** 20)} MiB of working memory. Free some or give less input. ` +
      "Under ulimit -v, set NODE_OPTIONS=--disable-wasm-trap-handler.";
    throw new RangeError(message, { cause: error });
  }
}

/** Opens the memory of an arena that another thread made. */
export function openArena(memory: ArenaMemory): Arena {
  if (!("buffer" in memory)) return { memory, buffer: memory, kernels: plainKernels(memory) };
  const { buffer } = memory;
  const binary = buffer instanceof ArrayBuffer ? unsharedBinary : sharedBinary;
  return { memory, buffer, kernels: instantiate(binary, memory) };
}

/** The kernels of a module in base 64, at work in an arena's memory and the first thread's room. */
export function instantiate<Exports>(binary: string, memory: WebAssembly.Memory): Exports {
  const env = { memory, room: 0, exp: Math.exp, log: Math.log };
  return new WebAssembly.Instance(compile(binary), { env }).exports as Exports;
}

export function compile(base64: string): WebAssembly.Module {
  const module = modules.get(base64) ?? new WebAssembly.Module(decodeBase64(base64));
  modules.set(base64, module);
  return module;
}
