import { readDictionary } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import {
  applyMapping,
  type DictionaryEntry,
  evaluateTranslation,
  type FitMappingOptions,
  fitMapping,
  matchDictionary,
  type RetrievalOptions,
} from "@clsts/mapping";
import type { VectorTable } from "@clsts/vectors";

export type ProtocolOptions = Pick<FitMappingOptions, "method" | "keepTarget"> &
  Pick<RetrievalOptions, "retrieval">;

export interface Split {
  train: DictionaryEntry[];
  test: DictionaryEntry[];
}

const TRAINING_WORDS = 5000;
const TEST_WORDS = 1500;
export const CANDIDATES = 50_000;

/** The entries of a MUSE dictionary's first source words, and those of the next. */
export async function readSplit(path: string): Promise<Split> {
  const { pairs } = await readDictionary(openSource(path), { header: false });
  const words = [...new Set(pairs.map(({ source }) => source))];
  const entriesOf = (start: number, count: number) => {
    const chosen = new Set(words.slice(start, start + count));
    return pairs.filter(({ source }) => chosen.has(source));
  };
  return { train: entriesOf(0, TRAINING_WORDS), test: entriesOf(TRAINING_WORDS, TEST_WORDS) };
}

/** Fits on one part of the split, and translates the other. */
export function measure(
  source: VectorTable,
  target: VectorTable,
  { train, test }: Split,
  options: ProtocolOptions,
) {
  const { pairs } = matchDictionary(source, target, train);
  const start = performance.now();
  const mapping = fitMapping(source, target, pairs, options);
  const seconds = (performance.now() - start) / 1000;
  const accuracy = evaluateTranslation(
    applyMapping(mapping, "source", source),
    applyMapping(mapping, "target", target),
    test,
    { retrieval: options.retrieval, candidates: CANDIDATES },
  );
  return { ...accuracy, seconds };
}
