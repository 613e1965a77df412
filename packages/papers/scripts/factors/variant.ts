// The replica's pipeline, with a switch at each step where it may differ from the paper's.
import { pearson } from "@clsts/eval";
import { fitMapping, type MappingMethod, mapVector, type WordPair } from "@clsts/mapping";
import { selectRows } from "@clsts/mapping/internal";
import { compare, dropFrequent, type EncodedText, optimal, type Word } from "@clsts/scorers";
import { VectorTable } from "@clsts/vectors";
import { meanOf, type Preparation, unit } from "./vectors.js";

/** A rated set, encoded with the raw vectors of its two languages. */
export interface EncodedSet {
  sources: EncodedText[];
  targets: EncodedText[];
  gold: number[];
}

/** From the raw vector of each side's word to its vector in the shared space. */
export type Space = Record<"source" | "target", (vector: Float32Array) => Float32Array>;

export interface Fitting {
  tables: [source: VectorTable, english: VectorTable];
  pairs: WordPair[];
  method: MappingMethod;
  /** Applied to each side's vectors, before fitting and after. */
  preparations?: [Preparation, Preparation];
}

const asItIs: Preparation = (vector) => vector;
export const ENGLISH_SPACE: Space = { source: asItIs, target: asItIs };

export function fitSpace({
  tables,
  pairs,
  method,
  preparations = [asItIs, asItIs],
}: Fitting): Space {
  const [source, target] = (["source", "target"] as const).map((side, at) => {
    const rows = pairs.map((pair) => pair[side]);
    const vectors = selectRows(tables[at].vectors, rows);
    for (let start = 0; start < vectors.data.length; start += vectors.columns) {
      vectors.data.set(
        preparations[at](vectors.data.subarray(start, start + vectors.columns)),
        start,
      );
    }
    return new VectorTable(
      rows.map((_, place) => String(place)),
      vectors,
    );
  });
  const inOrder = pairs.map((_, row) => ({ source: row, target: row }));
  const mapping = fitMapping(source, target, inOrder, { method });
  return {
    source: (vector) => mapVector(mapping, "source", preparations[0](vector)),
    target: (vector) => mapVector(mapping, "target", preparations[1](vector)),
  };
}

export function moveSet({ sources, targets, gold }: EncodedSet, space: Space): EncodedSet {
  return {
    sources: moveTexts(sources, space.source),
    targets: moveTexts(targets, space.target),
    gold,
  };
}

function moveTexts(texts: EncodedText[], move: Space["source"]): EncodedText[] {
  const moved = new Map<Word, Word>();
  function moveWord(word: Word): Word {
    const { form, vector, norm, known, weight, rank } = word;
    const raw = vector?.map((value) => value * norm);
    return { form, vector: raw ? unit(move(raw)) : null, norm: 1, known, weight, rank };
  }
  for (const word of new Set(texts.flatMap(({ words }) => words))) moved.set(word, moveWord(word));
  return texts.map(({ text, tokens, words }) => ({
    text,
    tokens,
    words: words.map((word) => moved.get(word) ?? word),
  }));
}

/** Pearson ×100 of `optimal`, over the pairs that it scores without the `frequent` commonest words. */
export function correlate({ sources, targets, gold }: EncodedSet, frequent: number): number {
  const scored = sources.flatMap((source, pair) => {
    const [first, second] = [source, targets[pair]].map((text) => dropFrequent(text, frequent));
    const { score } = compare(first, second, { scorer: optimal });
    return score === null ? [] : [{ score, gold: gold[pair] }];
  });
  return (
    100 *
    pearson(
      scored.map(({ score }) => score),
      scored.map((pair) => pair.gold),
    )
  );
}

/** The mean cosine of any word of the first texts with any word of the second: that of unrelated words. */
export function backgroundCosine({ sources, targets }: EncodedSet): number {
  const [first, second] = [sources, targets].map((texts) =>
    meanOf(
      texts.flatMap(({ words }) =>
        words.flatMap(({ known, vector }) => (known && vector ? [vector] : [])),
      ),
    ),
  );
  return first.reduce((sum, value, k) => sum + value * second[k], 0);
}
