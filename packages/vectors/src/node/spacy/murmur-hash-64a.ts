const MULTIPLIER = 0xc6a4a7935bd1e995n;

function multiply(value: bigint): bigint {
  return BigInt.asUintN(64, value * MULTIPLIER);
}

function shiftMix(value: bigint): bigint {
  return value ^ (value >> 47n);
}

/** Appleby's MurmurHash64A of a string's UTF-8. */
export function murmurHash64A(text: string, seed: bigint): bigint {
  // The padding lets the last, partial block be read as a whole one.
  const bytes = Buffer.from(`${text}\0\0\0\0\0\0\0`);
  const length = bytes.length - 7;
  let hash = seed ^ multiply(BigInt(length));
  for (let offset = 0; offset < length; offset += 8) {
    const block = bytes.readBigUInt64LE(offset);
    hash = multiply(hash ^ (offset + 8 <= length ? multiply(shiftMix(multiply(block))) : block));
  }
  return shiftMix(multiply(shiftMix(hash)));
}
