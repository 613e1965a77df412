/** V8 optimises a function that is called often once, and one long loop anew for each file. */
const BLOCK = 1024;

/**
 * 64 bits that reveal accidental damage, as two 32-bit lanes over the even and the odd words.
 * Each step is a bijection of its lane, so a change within one word is always caught.
 * `before` is the checksum of an even number of words that these follow.
 */
export function checksum(words: Int32Array, before = [1, 2]): [number, number] {
  const lanes = Int32Array.of(before[0], before[1]);
  for (let start = 0; start < words.length; start += BLOCK) {
    mix(lanes, words, start, Math.min(words.length, start + BLOCK));
  }
  return [lanes[0] >>> 0, lanes[1] >>> 0];
}

function mix(lanes: Int32Array, words: Int32Array, start: number, end: number): void {
  let even = lanes[0];
  let odd = lanes[1];
  for (let index = start; index < end; index += 2) {
    even = Math.imul(even ^ words[index], 0x9e3779b1 | 0);
    even ^= even >>> 15;
    odd = Math.imul(odd ^ words[index + 1], 0x9e3779b1 | 0);
    odd ^= odd >>> 15;
  }
  lanes[0] = even;
  lanes[1] = odd;
}
