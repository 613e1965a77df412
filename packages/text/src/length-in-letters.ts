/** How many English letters a character stands for, as in the translations of FLORES dev. */
const WORTH = { han: 3, kana: 1.5, hangul: 2.3 };

/** The length of some words on a scale that is much the same in every script. */
export function lengthInLetters(words: string): number {
  let length = 0;
  for (let at = 0; at < words.length; at++) length += worthOf(words.charCodeAt(at));
  return length;
}

function worthOf(unit: number): number {
  if (unit < 0x3041) return 1;
  if (unit <= 0x30ff) return WORTH.kana;
  if (unit <= 0x9fff) return WORTH.han;
  return unit >= 0xac00 && unit <= 0xd7a3 ? WORTH.hangul : 1;
}
