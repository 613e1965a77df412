/**
 * 64 bits that reveal accidental damage, as two 32-bit lanes over the even and the odd words.
 * Each step is a bijection of its lane, so a change within one word is always caught.
 */
export function checksum(words: Int32Array): [number, number] {
  let even = 1;
  let odd = 2;
  for (let index = 0; index < words.length; index += 2) {
    even = Math.imul(even ^ words[index], 0x9e3779b1);
    even ^= even >>> 15;
    odd = Math.imul(odd ^ words[index + 1], 0x9e3779b1);
    odd ^= odd >>> 15;
  }
  return [even >>> 0, odd >>> 0];
}
