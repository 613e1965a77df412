import { languagesOf, type PairEncoder } from "@clsts/languages/node";
import { type Comparison, compare, coverage } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";
import { gatherFirst } from "../input/gather-first.js";
import type { Pair, Pairs } from "../input/pairs.js";
import type { ScoringFlags } from "../options/scoring.js";
import { showProgress, warn } from "../output/messages.js";
import { openPairEncoder } from "./encoders.js";
import { skipIfTooLong } from "./long-pairs.js";
import { openScorer } from "./scorer.js";

export interface ScoredPair extends Pair, Comparison {
  /** The source's and the target's, or `null` for a text that no pack fits. */
  languages: (string | null)[];
}

/** How many pairs the languages are judged by. */
export const FIRST_BATCH = 200;

/** Scores pairs as they stream in. Only a scorer with `prepare` has them all held in memory. */
export async function* scorePairs<Item extends Pair>(
  { name, batches }: Pairs<Item>,
  flags: ScoringFlags & { explain?: boolean },
): AsyncGenerator<(Item & ScoredPair)[]> {
  const loaded = guardScorer(await openScorer(flags));
  const onProgress = showProgress("Pairs scored:");
  let encoder: PairEncoder | undefined;
  let done = 0;
  const unscored = { count: 0, firstLine: 0 };

  for await (const pairs of gatherFirst(batches, loaded.prepare ? Infinity : FIRST_BATCH)) {
    const sides = [pairs.map((pair) => pair.source), pairs.map((pair) => pair.target)];
    encoder ??= await openPairEncoder(
      { texts: sides[0], name: name ? `The first side of ${name}` : "The first text" },
      { texts: sides[1], name: name ? `The second side of ${name}` : "The second text" },
      flags,
    );
    const [sources, targets] = await encoder.encode(sides[0], sides[1]);
    const opened = encoder;
    const options = {
      scorer: loaded.prepare?.(sources, targets) ?? loaded,
      explain: flags.explain,
    };

    yield pairs.map((pair, index) => {
      onProgress(done++);
      let comparison: Comparison;
      try {
        comparison = compare(sources[index], targets[index], options);
        if (comparison.score === null && unscored.count++ === 0) unscored.firstLine = pair.line;
      } catch (error) {
        if (!name) throw error;
        skipIfTooLong(error, name, pair.line);
        comparison = {
          score: null,
          coverage: [coverage(sources[index]), coverage(targets[index])],
          ...(flags.explain && { links: [], differences: [] }),
        };
      }
      const languages = languagesOf([sources[index], targets[index]], opened);
      // A second spread would take V8's slow path, for every pair.
      return Object.assign({ languages }, pair, comparison);
    });
  }
  if (name && unscored.count > 0) {
    warn(
      `${name}: no score for ${unscored.count} of ${done} pairs, first on line ${unscored.firstLine}. ` +
        "A text gets none if it is empty, has no pack or has too few known words for the scorer.",
    );
  }
}
