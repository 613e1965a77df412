import { linkWords, type WordLink } from "@clsts/align";
import { asTokenized } from "@clsts/align/internal";
import type { PairEncoder } from "@clsts/languages/node";
import { compare, type Scorer } from "@clsts/scorers";
import type { Token } from "@clsts/text";
import { gatherFirst } from "../../input/gather-first.js";
import type { Pairs } from "../../input/pairs.js";
import type { ScoringFlags } from "../../options/scoring.js";
import { showProgress } from "../../output/messages.js";
import { openPairEncoder } from "../../scoring/encoders.js";
import { skipIfTooLong } from "../../scoring/long-texts.js";
import { FIRST_BATCH } from "../../scoring/score-pairs.js";
import { refuseScorer } from "../../scoring/scorer.js";
import type { AlignerPair } from "./aligner-pairs.js";

export interface LinkedPair extends AlignerPair {
  sourceTokens: readonly Token[];
  targetTokens: readonly Token[];
  links: WordLink[];
  /** Only if a scorer was chosen. */
  score?: number | null;
}

/** Links the words of pairs as they stream in. A scorer with `prepare` has them all held in memory. */
export async function* linkPairs(
  { name = "the input", batches }: Pairs<AlignerPair>,
  flags: ScoringFlags & { tokenized?: boolean; format?: string },
  chosen?: Scorer,
): AsyncGenerator<LinkedPair[]> {
  const onProgress = showProgress("Pairs linked:");
  let encoder: PairEncoder | undefined;
  let done = 0;

  for await (const pairs of gatherFirst(batches, chosen?.prepare ? Infinity : FIRST_BATCH)) {
    const sides = [pairs.map((pair) => pair.source), pairs.map((pair) => pair.target)];
    encoder ??= await openPairEncoder(
      { texts: sides[0], name: `The first side of ${name}` },
      { texts: sides[1], name: `The second side of ${name}` },
      flags,
    );
    const [sources, targets] = (await encoder.encode(sides[0], sides[1])).map((texts, side) =>
      flags.tokenized ? texts.map((text, at) => asTokenized(text, sides[side][at])) : texts,
    );
    const scorer = chosen?.prepare?.(sources, targets) ?? chosen;
    if (flags.format === "pharaoh" && !scorer?.similarities) refuseScorer(flags, flags.format);
    yield pairs.map((pair, index) => {
      onProgress(done++);
      const [source, target] = [sources[index], targets[index]];
      let links: WordLink[] = [];
      let score: LinkedPair["score"] = scorer && null;
      try {
        links = linkWords(source, target, { scorer });
        score = scorer && compare(source, target, { scorer }).score;
      } catch (error) {
        skipIfTooLong(error, name, pair.line);
      }
      return { ...pair, sourceTokens: source.tokens, targetTokens: target.tokens, links, score };
    });
  }
}
