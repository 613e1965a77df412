import { type CompareOptions, type Comparison, compare, coverage, meaning } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";
import { languagesOf, type PairEncoder, type PairReadings } from "./pair-encoder.js";

/** How many pairs at the start of a stream its languages are judged by. */
export const FIRST_BATCH = 200;

export interface PairComparison extends Comparison {
  /** The tags of the languages that the texts were read in, or `null` for one that no pack fits. */
  languages: [source: string | null, target: string | null];
}

export interface ComparePairsOptions extends CompareOptions {
  /** Hears why the pair at a position failed. Unless it throws, that pair has a score of `null`. */
  onError?: (error: unknown, position: number) => void;
  /** Is called before each pair. */
  onPair?: () => void;
}

/** Compares each source with the target at its position. A scorer's `prepare` sees them all first. */
export async function comparePairs(
  encoder: PairEncoder,
  texts: { sources: readonly string[]; targets: readonly string[]; readings?: PairReadings },
  { scorer = meaning, explain, onError, onPair }: ComparePairsOptions = {},
): Promise<PairComparison[]> {
  const [sources, targets] = await encoder.encode(texts.sources, texts.targets, texts.readings);
  const prepared = scorer.prepare && guardScorer(scorer).prepare?.(sources, targets);
  const options = { scorer: prepared ?? scorer, explain };
  return sources.map((source, position) => {
    const target = targets[position];
    onPair?.();
    let comparison: Comparison;
    try {
      comparison = compare(source, target, options);
    } catch (error) {
      if (!onError) throw error;
      onError(error, position);
      comparison = {
        score: null,
        coverage: [coverage(source), coverage(target)],
        ...(explain && { links: [], differences: [] }),
      };
    }
    const result = comparison as PairComparison;
    result.languages = languagesOf([source, target], encoder);
    return result;
  });
}
