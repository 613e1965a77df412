import { decodeBase64, roundUp, WIDEST_LAYER } from "@clsts/kernels/internal";
import { wordTable } from "./word-table.js";

/** What one output of a layer is made of: `scale` × (its signed bytes · the input) + `bias`. */
export interface Unit {
  readonly weights: ArrayLike<number>;
  readonly scale: number;
  readonly bias?: number;
}

let input: Float32Array | undefined;

/** Learned weights in the word table's arena. Each unit has a multiple of 16 of them. */
export class Layer {
  /** Holds until the next `apply`. */
  readonly output: Float32Array;
  readonly depth: number;
  /** That of its weights, as the kernel takes them. */
  readonly address: number;

  constructor(
    units: readonly Unit[],
    /** 0 rectifies the outputs. */
    private readonly least = Number.NEGATIVE_INFINITY,
  ) {
    const rows = roundUp(units.length, 4);
    this.depth = units[0].weights.length;
    const weights = wordTable().reserve(rows * this.depth);
    const factors = reserveFloats(2 * rows);
    for (const [row, unit] of units.entries()) {
      weights.set(unit.weights, row * this.depth);
      factors[row] = unit.scale;
      factors[rows + row] = unit.bias ?? 0;
    }
    this.address = weights.byteOffset;
    this.output = reserveFloats(rows);
  }

  /** Writes the outputs to `output`, or else to an address in the arena. */
  apply(vector: Float32Array, out = this.output.byteOffset): Float32Array {
    input ??= reserveFloats(WIDEST_LAYER);
    input.set(vector);
    const { length } = this.output;
    wordTable().kernels.layer(out, this.address, length, input.byteOffset, this.depth, this.least);
    return this.output;
  }
}

/** `count` is a multiple of 4. */
export function reserveFloats(count: number): Float32Array {
  const { buffer, byteOffset } = wordTable().reserve(4 * count);
  return new Float32Array(buffer, byteOffset, count);
}

/** Signed bytes from base 64. */
export const decodeBytes = decodeBase64;
