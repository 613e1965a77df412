import { compare, type EncodedText, type Scorer } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";
import { asTokenized } from "./as-tokenized.js";
import { linkWords, type WordLink } from "./link-words.js";

type Sides<Text> = readonly [sources: readonly Text[], targets: readonly Text[]];

export interface LinkPairsOptions {
  /** Scores each pair. Its `prepare` sees them all, and its `similarities` give the links. */
  scorer?: Scorer;
  /** Splits the texts at spaces only, and links punctuation too. */
  tokenized?: boolean;
  /** Hears, before any pair is linked, that the prepared scorer will not change the links. */
  onScoresOnly?: () => void;
  /** Gets the error of a pair, which then has no links. Without it, the error is thrown. */
  onFailure?: (error: unknown, index: number) => void;
}

export interface LinkedTexts {
  /** The source and the target, as the links count their tokens. */
  readonly texts: readonly [EncodedText, EncodedText];
  readonly links: WordLink[];
  /** Only with a scorer. */
  readonly score?: number | null;
}

/** Links the words of each source to those of the target at its position. */
export function linkPairs(
  strings: Sides<string>,
  encoded: Sides<EncodedText>,
  { scorer: chosen, tokenized, onScoresOnly, onFailure }: LinkPairsOptions = {},
): LinkedTexts[] {
  const [sources, targets] = encoded.map((texts, side) =>
    tokenized ? texts.map((text, at) => asTokenized(text, strings[side][at])) : texts,
  );
  const scorer = chosen && (guardScorer(chosen).prepare?.(sources, targets) ?? chosen);
  if (scorer && !scorer.similarities) onScoresOnly?.();
  return sources.map((source, index) => {
    const texts = [source, targets[index]] as const;
    try {
      const links = linkWords(...texts, { scorer });
      return { texts, links, score: scorer && compare(...texts, { scorer }).score };
    } catch (error) {
      if (!onFailure) throw error;
      onFailure(error, index);
      return { texts, links: [], score: scorer && null };
    }
  });
}
