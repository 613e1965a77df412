/** An unsigned 64-bit integer in two halves, changed in place. BigInt is too slow for every n-gram. */
class Uint64 {
  high: number;
  low: number;

  constructor(high = 0, low = 0) {
    this.high = high | 0;
    this.low = low | 0;
  }

  /** Takes the little-endian value of up to 8 bytes. */
  load(bytes: Uint8Array, start: number, end: number): this {
    this.high = 0;
    this.low = 0;
    for (let at = Math.min(start + 8, end) - 1; at >= start; at--) {
      this.high = (this.high << 8) | (this.low >>> 24);
      this.low = (this.low << 8) | bytes[at];
    }
    return this;
  }

  add({ high, low }: Uint64): this {
    const carry = (this.low >>> 0) + (low >>> 0) > 0xffffffff ? 1 : 0;
    this.high = (this.high + high + carry) | 0;
    this.low = (this.low + low) | 0;
    return this;
  }

  multiply({ high, low }: Uint64): this {
    // Split so that each partial product is exact in a double.
    const lower = Math.floor(((this.low & 0xffff) * (low >>> 0)) / 0x10000);
    const carry = Math.floor(((this.low >>> 16) * (low >>> 0) + lower) / 0x10000);
    this.high = (Math.imul(this.high, low) + Math.imul(this.low, high) + carry) | 0;
    this.low = Math.imul(this.low, low);
    return this;
  }

  xor({ high, low }: Uint64): this {
    this.high ^= high;
    this.low ^= low;
    return this;
  }

  /** `bits` is from 1 to 63, and not 32. */
  rotateLeft(bits: number): this {
    const high = bits < 32 ? this.high : this.low;
    const low = bits < 32 ? this.low : this.high;
    this.high = (high << bits) | (low >>> -bits);
    this.low = (low << bits) | (high >>> -bits);
    return this;
  }

  /** x ^= x >> 33 */
  shiftMix(): this {
    this.low ^= this.high >>> 1;
    return this;
  }
}

const C1 = new Uint64(0x87c37b91, 0x114253d5);
const C2 = new Uint64(0x4cf5ad43, 0x2745937f);
const FIVE = new Uint64(0, 5);
const N1 = new Uint64(0, 0x52dce729);
const N2 = new Uint64(0, 0x38495ab5);
const F1 = new Uint64(0xff51afd7, 0xed558ccd);
const F2 = new Uint64(0xc4ceb9fe, 0x1a85ec53);

/** Appleby's MurmurHash3_x64_128 of `bytes` from `start` to `end`, as four 32-bit numbers. */
export function murmurHash3(bytes: Uint8Array, start: number, end: number, seed: number): number[] {
  const [h1, h2, block] = [new Uint64(0, seed), new Uint64(0, seed), new Uint64()];
  for (let at = start; at < end; at += 16) {
    const isWhole = at + 16 <= end;
    h1.xor(block.load(bytes, at, end).multiply(C1).rotateLeft(31).multiply(C2));
    if (isWhole) h1.rotateLeft(27).add(h2).multiply(FIVE).add(N1);
    h2.xor(
      block
        .load(bytes, at + 8, end)
        .multiply(C2)
        .rotateLeft(33)
        .multiply(C1),
    );
    if (isWhole) h2.rotateLeft(31).add(h1).multiply(FIVE).add(N2);
  }
  const length = new Uint64(0, end - start);
  h1.xor(length).add(h2.xor(length));
  h2.add(h1);
  for (const half of [h1, h2]) half.shiftMix().multiply(F1).shiftMix().multiply(F2).shiftMix();
  h2.add(h1.add(h2));
  return [h1.low >>> 0, h1.high >>> 0, h2.low >>> 0, h2.high >>> 0];
}
