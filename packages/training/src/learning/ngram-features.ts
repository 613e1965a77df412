import type { NgramRange } from "@clsts/vectors";
import { wordNgrams } from "@clsts/vectors/internal";
import { columnSums, fromLists, normalizeRows, type SparseMatrix } from "./sparse.js";
import type { Work } from "./work.js";

export const NGRAM_RANGE: NgramRange = { shortest: 3, longest: 5 };

/** Words described by their n-grams. */
interface NgramFeatures {
  ngrams: string[];
  /** Words × n-grams, with rows of unit length. */
  features: SparseMatrix;
}

const WORDS_A_PAUSE = 2000;
const MAXIMUM_NGRAM_BYTES = 255;

interface NgramBudget {
  bytes: number;
  /** What an n-gram costs on top of its spelling. */
  bytesEach: number;
}

/** Describes words that occur `counts` times by the commonest n-grams that the budget holds. */
export function* ngramFeatures(
  words: readonly string[],
  counts: Float64Array,
  budget: NgramBudget,
): Work<NgramFeatures> {
  const numbers = new Map<string, number>();
  const spellings: string[] = [];
  function numberOf(ngram: string): number {
    const known = numbers.get(ngram);
    if (known !== undefined) return known;
    numbers.set(ngram, spellings.length);
    return spellings.push(ngram) - 1;
  }
  const lists: number[][] = [];
  for (const [index, word] of words.entries()) {
    if (index % WORDS_A_PAUSE === 0) yield index / words.length;
    lists.push(counts[index] > 0 ? wordNgrams(word, NGRAM_RANGE).map(numberOf) : []);
  }
  const all = fromLists(lists, spellings.length);

  // Damped counts keep one long book's favourite words from filling the pack.
  const damped = counts.map(Math.sqrt);
  const frequencies = columnSums(all, damped);
  const order = Int32Array.from(frequencies.keys()).sort(
    (a, b) => frequencies[b] - frequencies[a] || a - b,
  );
  const chosen = withinBudget(order, spellings, budget);
  const places = new Int32Array(all.columns).fill(-1);
  for (const [place, ngram] of chosen.entries()) places[ngram] = place;
  const kept = lists.map((list) =>
    list.map((ngram) => places[ngram]).filter((place) => place >= 0),
  );

  return {
    ngrams: chosen.map((ngram) => spellings[ngram]),
    features: normalizeRows(fromLists(kept, chosen.length)),
  };
}

function withinBudget(
  order: Int32Array,
  spellings: string[],
  { bytes, bytesEach }: NgramBudget,
): number[] {
  const encoder = new TextEncoder();
  const scratch = new Uint8Array(MAXIMUM_NGRAM_BYTES);
  const chosen: number[] = [];
  let left = bytes;
  for (const ngram of order) {
    const { read, written } = encoder.encodeInto(spellings[ngram], scratch);
    if (read < spellings[ngram].length) continue;
    left -= bytesEach + written;
    if (left < 0) break;
    chosen.push(ngram);
  }
  return chosen;
}
