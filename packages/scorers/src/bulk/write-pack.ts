import { type Address, roundUp } from "@clsts/kernels/internal";

/** What the kernels need of a pack of 4 bits, whose dimensions are a multiple of 4. */
export interface PackParts {
  readonly dimensions: number;
  /** Words of a lower rank have no trigrams. With -1, the kernels spell no word. */
  readonly firstSpelledRank: number;
  /** For each dimension, the value of each of the 16 codes. */
  readonly values: Float64Array;
  /** The weight of each of the 256 codes, and then that of an unknown word. */
  readonly weights: Float64Array;
  /** The pack's sections. */
  readonly spellings: Uint8Array;
  readonly lengths: Uint8Array;
  readonly slots: Uint8Array;
  readonly weightCodes: Uint8Array;
  readonly codes: Uint8Array;
}

const HEADER_BYTES = 64;
const CHAIN_BYTES = 4 * 2 ** 16 + 16;

function sectionsOf({ values, weights, spellings, lengths, slots, weightCodes, codes }: PackParts) {
  return [values, weights, spellings, lengths, slots, weightCodes, codes];
}

/** The bytes of the three lists that `indexPack` fills. */
function listsOf({ lengths }: PackParts): number[] {
  return [4 * lengths.length, 8 * lengths.length, CHAIN_BYTES];
}

export function bytesOfPack(parts: PackParts): number {
  const sizes = [...sectionsOf(parts).map(({ byteLength }) => byteLength), ...listsOf(parts)];
  return sizes.reduce((sum, bytes) => sum + roundUp(bytes, 16), HEADER_BYTES);
}

/** Copies a pack to `bytesOfPack` bytes of an arena, as the `Pack` of `assembly/reading/pack.ts`. */
export function writePack(buffer: ArrayBufferLike, address: Address, parts: PackParts): void {
  const { dimensions, lengths, slots, spellings, firstSpelledRank } = parts;
  const size = lengths.length;
  const header = [size, dimensions, slots.length / 3, spellings.length, firstSpelledRank];
  let end = address + HEADER_BYTES;
  for (const { buffer: own, byteOffset, byteLength } of sectionsOf(parts)) {
    new Uint8Array(buffer).set(new Uint8Array(own, byteOffset, byteLength), end);
    header.push(end);
    end += roundUp(byteLength, 16);
  }
  for (const bytes of listsOf(parts)) {
    header.push(end);
    end += roundUp(bytes, 16);
  }
  new Int32Array(buffer, address).set(header);
}
