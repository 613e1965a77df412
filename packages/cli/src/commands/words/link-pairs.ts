import { type LinkedTexts, linkPairs } from "@clsts/align/internal";
import type { PairEncoder } from "@clsts/languages/node";
import type { Scorer } from "@clsts/scorers";
import type { Pairs } from "../../input/pairs.js";
import type { ScoringFlags } from "../../options/scoring.js";
import { showProgress } from "../../output/messages.js";
import { openPairEncoder } from "../../scoring/encoders.js";
import { skipIfTooLong } from "../../scoring/long-pairs.js";
import { pairBatches } from "../../scoring/pair-batches.js";
import { refuseScorer } from "../../scoring/scorer.js";
import type { AlignerPair } from "./aligner-pairs.js";

export interface LinkedPair extends AlignerPair, LinkedTexts {}

/** Links the words of pairs as they stream in. A scorer with `prepare` has them all held in memory. */
export async function* linkStream(
  { name = "the input", batches }: Pairs<AlignerPair>,
  flags: ScoringFlags & { tokenized?: boolean; format?: string },
  scorer?: Scorer,
): AsyncGenerator<LinkedPair[]> {
  const onProgress = showProgress("Pairs linked:");
  let encoder: PairEncoder | undefined;
  let done = 0;

  for await (const pairs of pairBatches(batches, flags, scorer)) {
    const sides = [pairs.map((pair) => pair.source), pairs.map((pair) => pair.target)] as const;
    encoder ??= await openPairEncoder(
      { texts: sides[0], name: `The first side of ${name}` },
      { texts: sides[1], name: `The second side of ${name}` },
      flags,
    );
    const linked = linkPairs(sides, await encoder.encode(...sides), {
      scorer,
      tokenized: flags.tokenized,
      onScoresOnly: flags.format === "pharaoh" ? () => refuseScorer(flags, "pharaoh") : undefined,
      onFailure: (error, index) => skipIfTooLong(error, name, pairs[index].line),
    });
    done += pairs.length;
    onProgress(done);
    yield pairs.map((pair, index) => ({ ...pair, ...linked[index] }));
  }
}
