/** Up to eight positions, each plus 1 in a byte. The first is in the lowest. */
export type Words = u64;
export const MOST_WORDS = 8;

export function wordsOf(at: i32): Words {
  return <Words>(at + 1);
}

export function firstOf(words: Words): i32 {
  return <i32>(words & 0xff) - 1;
}

export function restOf(words: Words): Words {
  return words >> 8;
}

export function countOf(words: Words): i32 {
  return MOST_WORDS - <i32>clz(words) / 8;
}

export function lastOf(words: Words): i32 {
  return firstOf(words >> (8 * (countOf(words) - 1)));
}

export function withWord(words: Words, at: i32): Words {
  return words | (wordsOf(at) << (8 * countOf(words)));
}

export function includes(words: Words, at: i32): bool {
  for (let rest = words; rest; rest = restOf(rest)) if (firstOf(rest) === at) return true;
  return false;
}
