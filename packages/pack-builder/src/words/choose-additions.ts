import { bytesOf } from "./choose-words.js";
import type { Candidate } from "./tally.js";

/** The teacher can read any such word. */
const ANCHOR_WORD = /^[a-zß-öø-žșțа-я]+$/;

interface Additions {
  /** How many of the listed words stay, from the first. */
  readonly kept: number;
  readonly added: Candidate[];
}

/**
 * Chooses a pack's last `count` words anew: the commonest that its other rows lack. An earlier
 * build's additions are there, so they compete again. If `bytes` is too little, the rarest others go.
 */
export function chooseAdditions(
  listed: readonly string[],
  ranked: readonly Candidate[],
  { count, bytes }: { count: number; bytes: number },
): Additions {
  const settled = new Set(listed.slice(0, -count));
  const added = ranked
    .filter(({ form }) => !settled.has(form) && ANCHOR_WORD.test(form))
    .slice(0, count);
  let room = added.reduce((left, { form }) => left - bytesOf(form), bytes);
  let kept = 0;
  for (; kept < settled.size && room >= bytesOf(listed[kept]); kept++) {
    room -= bytesOf(listed[kept]);
  }
  return { kept, added };
}
