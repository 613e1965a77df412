/** A damaged copy of a file. The label says what was done, and is enough to do it again. */
export interface FuzzCase {
  readonly label: string;
  readonly bytes: Uint8Array;
}

export interface FuzzOptions {
  /** Damage falls only in these [start, end) ranges. By default it falls anywhere. */
  readonly ranges?: readonly (readonly [number, number])[];
  /** Keeps the file's length, for a caller who then mends a checksum in place. */
  readonly sameLength?: boolean;
  /** How far array buffers may grow during one case. 64 MB by default. */
  readonly maximumBytes?: number;
}

const CASES = Number(process.env.CLSTS_FUZZ_CASES ?? 300);
const SEED = Number(process.env.CLSTS_FUZZ_SEED ?? 1);
const HEADER_BYTES = 128;
const FALSE_SIZES = [0n, 1n, -1n, 2n ** 16n, 2n ** 24n, 2n ** 28n, 2n ** 31n - 1n, 2n ** 31n];
const FALSE_LONG_SIZES = [...FALSE_SIZES, 2n ** 32n, 2n ** 53n, 2n ** 63n - 1n];

/** Seeded whole numbers below a bound, from a linear congruential generator's high bits. */
function seeded(seed: number): (bound: number) => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

type Mutation = (bytes: Uint8Array, at: number, below: (bound: number) => number) => FuzzCase;

const truncate: Mutation = (bytes, at) => ({ label: `cut at ${at}`, bytes: bytes.slice(0, at) });

const flipBit: Mutation = (bytes, at, below) => {
  const bit = below(8);
  const flipped = bytes.map((byte, index) => (index === at ? byte ^ (1 << bit) : byte));
  return { label: `bit ${bit} of byte ${at} flipped`, bytes: flipped };
};

const falseField: Mutation = (bytes, near, below) => {
  const width = below(3) === 0 ? 8 : 4;
  const sizes = width === 8 ? FALSE_LONG_SIZES : FALSE_SIZES;
  const size = sizes[below(sizes.length)] ?? 0n;
  const at = below(2) === 0 ? near : near - (near % 4);
  const field = new Uint8Array(BigInt64Array.of(size).buffer, 0, width);
  const changed = bytes.slice();
  changed.set(field.subarray(0, bytes.length - at), at);
  return { label: `int${width * 8} at ${at} set to ${size}`, bytes: changed };
};

const falseDecimal: Mutation = (bytes, near, below) => {
  const digits = /\d+/g;
  digits.lastIndex = near;
  const found = digits.exec(Buffer.from(bytes).toString("latin1"));
  if (!found) return flipBit(bytes, near, below);
  const size = String(FALSE_LONG_SIZES[below(FALSE_LONG_SIZES.length)]);
  const parts = [
    bytes.subarray(0, found.index),
    Buffer.from(size),
    bytes.subarray(digits.lastIndex),
  ];
  return {
    label: `number at ${found.index} set to ${size}`,
    bytes: new Uint8Array(Buffer.concat(parts)),
  };
};

/** Damaged copies of a file: `CLSTS_FUZZ_CASES` of them, chosen by `CLSTS_FUZZ_SEED`. */
export function* fuzzCases(file: Uint8Array, options: FuzzOptions = {}): Generator<FuzzCase> {
  // A plain copy, because a Buffer's `slice` shares its memory.
  const bytes = new Uint8Array(file);
  const below = seeded(SEED);
  const mutations = [flipBit, flipBit, falseField];
  if (!options.sameLength) mutations.push(truncate, falseDecimal);
  // Sizes are mostly in headers, so these get half of the damage.
  const ranges = options.ranges ?? [
    [0, Math.min(HEADER_BYTES, bytes.length)],
    [0, bytes.length],
  ];
  for (let count = 0; count < CASES; count++) {
    const [start, end] = ranges[below(ranges.length)] ?? [0, bytes.length];
    const mutate = mutations[below(mutations.length)] ?? flipBit;
    yield mutate(bytes, start + below(end - start), below);
  }
}

function isTyped(error: unknown): boolean {
  return error instanceof Error && "code" in error && String(error.code).startsWith("CLSTS_");
}

/**
 * Rejects unless `read` ends every damaged copy of `file` in a `CLSTS_` error, or in a result that
 * `check` accepts by not throwing, and within the cap on allocation. Resolves to the counts of each.
 */
export async function fuzz<Result>(
  file: Uint8Array,
  read: (bytes: Uint8Array) => Result | Promise<Result>,
  check: (result: Result, damage: FuzzCase) => unknown,
  options: FuzzOptions = {},
): Promise<{ read: number; refused: number }> {
  const { maximumBytes = 64 * 2 ** 20 } = options;
  const counts = { read: 0, refused: 0 };
  for (const damage of fuzzCases(file, options)) {
    const before = process.memoryUsage().arrayBuffers;
    let opened = false;
    try {
      const result = await read(damage.bytes);
      opened = true;
      await check(result, damage);
      counts.read++;
    } catch (cause) {
      if (opened || !isTyped(cause))
        throw new Error(`${damage.label} (seed ${SEED}): ${String(cause)}`, { cause });
      counts.refused++;
    }
    const growth = process.memoryUsage().arrayBuffers - before;
    if (growth > maximumBytes)
      throw new Error(`${damage.label} (seed ${SEED}): ${growth} bytes were allocated`);
  }
  return counts;
}
