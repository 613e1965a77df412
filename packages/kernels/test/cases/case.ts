import type { Address, AllKernels } from "../../src/internal.js";
import type { Sampler } from "../samples.js";

export type Cells = Uint8Array | Int16Array | Int32Array | Float32Array;

/** One call of a kernel, and its result by naive arithmetic. */
export interface KernelCase {
  /** The output as it is before the call, then the inputs. */
  tables: Cells[];
  call(kernels: AllKernels, addresses: Address[]): void;
  expected: number[];
  /** How many cells at the start of the output are the result, where the rest is working room. */
  resultLength?: number;
  /** How far the plain twin may be from `expected`. */
  tolerance?: number;
}

export const range = (length: number) => [...Array(length).keys()];
export const grid = (
  rows: number,
  columns: number,
  cell: (row: number, column: number) => number,
) => range(rows).flatMap((row) => range(columns).map((column) => cell(row, column)));
export const flat = (vectors: Float32Array[]) => Float32Array.from(vectors.flatMap((v) => [...v]));
export const byteTable = (draw: Sampler, size: number) =>
  Uint8Array.from(draw.integers(size, 0, 255));

export type Cases<Name extends keyof AllKernels> = Record<Name, (draw: Sampler) => KernelCase>;
