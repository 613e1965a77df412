const BLOCK_BYTES = 2 ** 20;

/**
 * The bytes of all the pieces, in blocks of `size` and a last one that may be shorter. The blocks
 * share one buffer, so each is valid only until the next is asked for.
 */
export function* inBlocks(
  pieces: readonly Uint8Array[],
  size = BLOCK_BYTES,
): Generator<Uint8Array> {
  const block = new Uint8Array(Math.min(size, totalBytes(pieces)));
  let filled = 0;
  for (const piece of pieces) {
    for (let taken = 0; taken < piece.length; ) {
      const part = piece.subarray(taken, taken + block.length - filled);
      block.set(part, filled);
      taken += part.length;
      filled = (filled + part.length) % block.length;
      if (filled === 0) yield block;
    }
  }
  if (filled > 0) yield block.subarray(0, filled);
}

export function totalBytes(pieces: readonly ArrayBufferView[]): number {
  return pieces.reduce((sum, { byteLength }) => sum + byteLength, 0);
}
