import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  type AllKernels,
  type Arena,
  type ArenaOptions,
  createArena,
  hasSimd,
  openSearchKernels,
  openTransportKernels,
  roundUp,
} from "../src/internal.js";
import { plainTransport } from "../src/transport/plain.js";
import type { Cases, Cells, KernelCase } from "./cases/case.js";
import { GROUP_CASES } from "./cases/groups.js";
import { SOLVER_CASES } from "./cases/solvers.js";
import { TABLE_CASES } from "./cases/tables.js";
import { VECTOR_CASES } from "./cases/vectors.js";
import { largestDifference, Sampler, seeds } from "./samples.js";

const CASES: Cases<keyof AllKernels> = {
  ...VECTOR_CASES,
  ...SOLVER_CASES,
  ...TABLE_CASES,
  ...GROUP_CASES,
};

const BYTES = 131_072;
type Opened = Arena & { kernels: AllKernels };

function open(bytes: number, options: ArenaOptions): Opened {
  const arena = createArena(bytes, options);
  // Transport has no build for shared memory, so there its twin stands in.
  const transport =
    options.simd && !options.shared
      ? openTransportKernels(arena.memory)
      : plainTransport(arena.buffer);
  return { ...arena, kernels: { ...openSearchKernels(arena.memory), ...transport } };
}

const plain = open(BYTES, { simd: false });
const unshared = open(BYTES, { simd: true });
const shared = open(BYTES, { simd: true, shared: true });

const bytesOf = (cells: Cells) => new Uint8Array(cells.buffer);

/** The kernel's output. Fails if it wrote anywhere else. */
function run({ buffer, kernels }: Opened, { tables, call, resultLength }: KernelCase): Cells {
  const memory = new Uint8Array(buffer).fill(0xa5);
  let free = 64;
  const addresses = tables.map((table) => {
    const address = free;
    memory.set(bytesOf(table), address);
    free = roundUp(address + table.byteLength + 64, 16);
    return address;
  });
  const before = memory.slice();
  call(kernels, addresses);

  const output = tables[0].slice();
  bytesOf(output).set(memory.subarray(addresses[0], addresses[0] + output.byteLength));
  before.set(bytesOf(output), addresses[0]);
  expect(Buffer.compare(memory, before)).toBe(0);
  return output.subarray(0, resultLength);
}

describe.each(Object.entries(CASES))("%s", (name, makeCase) => {
  function forAllCases(check: (sample: KernelCase) => void): void {
    fc.assert(fc.property(seeds, (seed) => check(makeCase(new Sampler(seed)))));
  }

  test("the plain twin agrees with naive arithmetic", () => {
    forAllCases((sample) => {
      const difference = largestDifference(run(plain, sample), sample.expected);
      expect(difference).toBeLessThanOrEqual(sample.tolerance ?? 0);
    });
  });

  test.each([
    ["unshared", unshared],
    ["shared", shared],
  ])("the %s SIMD build equals the twin", (_, arena) => {
    forAllCases((sample) => {
      const difference = largestDifference(run(arena, sample), run(plain, sample));
      expect(difference).toBeLessThanOrEqual(name.endsWith("Products") ? 1e-6 : 0);
    });
  });
});

test("an arena uses SIMD by default", () => {
  expect(hasSimd()).toBe(true);
  expect(createArena(1).memory).toBeInstanceOf(WebAssembly.Memory);
});

test.each([true, false])("a shared arena opens again on the same bytes (SIMD: %s)", (simd) => {
  const first = createArena(1, { shared: true, simd });
  new Uint8Array(first.buffer)[1] = 7;
  openSearchKernels(structuredClone(first.memory)).transposeBytes(64, 0, 8, 8);
  expect(new Uint8Array(first.buffer)[64 + 8]).toBe(7);
});

test("an arena past 4 GiB is refused", () => {
  expect(() => createArena(2 ** 32 + 1)).toThrow(
    expect.objectContaining({ code: "CLSTS_TOO_LARGE" }),
  );
});
