import { coverage, dropFrequent, type Scorer } from "@clsts/scorers";
import { type Encoders, prepareScoring } from "./scoring.js";

/** A text, an English text, and how similar people found them. */
export interface RatedPair {
  readonly source: string;
  readonly target: string;
  readonly gold: number;
}

export interface RatedSet {
  /** `2016-news`, `2016-multisource`, `2012-msrvid` and `2012-onwn` have published figures. */
  readonly name: string;
  /** Of the source texts. */
  readonly language: string;
  readonly pairs: readonly RatedPair[];
}

export type Scores = readonly (number | null)[];

export interface Measurement {
  /** Each scorer's score for each pair. */
  readonly scores: ReadonlyMap<Scorer, Scores>;
  /** The mean share of known words in the source and in the target texts. */
  readonly knownWords: readonly number[];
}

/** Encodes the pairs once, and scores them with every scorer, less the `frequent` commonest words. */
export async function measure(
  pairs: readonly RatedPair[],
  [from, to]: Encoders,
  scorers: readonly Scorer[],
  frequent: number,
): Promise<Measurement> {
  const sides = [
    await from.encode(pairs.map((pair) => pair.source)),
    await to.encode(pairs.map((pair) => pair.target)),
  ];
  const [sources, targets] = sides.map((texts) =>
    texts.map((text) => dropFrequent(text, frequent)),
  );
  function scoresOf(scorer: Scorer): Scores {
    const score = prepareScoring(scorer, sources, targets);
    return sources.map((source, pair) => score(source, targets[pair]));
  }
  return {
    scores: new Map(scorers.map((scorer) => [scorer, scoresOf(scorer)])),
    knownWords: sides.map(
      (texts) => texts.reduce((sum, text) => sum + coverage(text), 0) / texts.length,
    ),
  };
}
