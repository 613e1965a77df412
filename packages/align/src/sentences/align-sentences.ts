import { type Control, transpose } from "@clsts/kernels";
import { singleThread } from "@clsts/kernels/internal";
import { type EncodedText, meaning, type Scorer, weighted } from "@clsts/scorers";
import { guardScorer, scoreUnlessTooLong } from "@clsts/scorers/internal";
import { joinTexts } from "../join-texts.js";
import { bandAround, type Point, transposeBand } from "./band.js";
import { bestPath } from "./best-path.js";
import { WordEvidence } from "./evidence.js";
import { groupModel } from "./group-model.js";
import { lengthRatio, outlineOf, type Sentence } from "./outline.js";
import { roughPath } from "./rough-path.js";

/** Sentences that translate each other, by their indices. One side is empty for an omission. */
export interface SentenceGroup {
  source: number[];
  target: number[];
  /** The scorer's for the two sides. `null` for an omission, or without a usable word. */
  score: number | null;
}

export interface AlignSentencesOptions extends Control {
  /** Gives each group its `score`, and has no say in the alignment. `meaning` by default. */
  scorer?: Scorer;
}

/** Words are compared this many sentences around the rough path. */
const SEARCH_RADIUS = 6;
/** Word order is weighed this many sentences around the first full alignment. */
const REFINING_RADIUS = 1;
/** Only so many of a sentence's words are compared, which bounds the time for any input. */
const COMPARED_WORDS = 500;

/**
 * Aligns a document with its translation, in time and memory linear in their lengths. The groups
 * are in order, have up to 5 sentences on a side, and hold every sentence that is not blank once.
 * If one side is empty, each sentence of the other is an omission.
 *
 * @throws `CLSTS_SCORER_FAILED`, or the reason of an aborted `signal`.
 */
export async function alignSentences(
  source: readonly Sentence[],
  target: readonly Sentence[],
  { scorer = meaning, signal, onProgress }: AlignSentencesOptions = {},
): Promise<SentenceGroup[]> {
  signal?.throwIfAborted();
  const [sourceIndices, targetIndices] = [source, target].map((sentences) =>
    [...sentences.keys()].filter((index) => sentences[index].text.trim() !== ""),
  );
  const sources = sourceIndices.map((index) => shorten(source[index]));
  const targets = targetIndices.map((index) => shorten(target[index]));

  const rough = roughPath(sources, targets);
  const [forward, backward] = await compareNear(rough, sources, targets, { signal, onProgress });
  const sides = [
    { outlines: sourceIndices.map((index) => outlineOf(source[index])), evidence: forward },
    { outlines: targetIndices.map((index) => outlineOf(target[index])), evidence: backward },
  ] as const;
  const refine = (guide: Point[], radius: number, wordOrder: boolean): Point[] => {
    const ratio = lengthRatio(sides[0].outlines, sides[1].outlines, guide);
    return bestPath(bandAround(guide, radius), groupModel(...sides, { ratio, wordOrder }));
  };
  const path = refine(refine(rough, SEARCH_RADIUS, false), REFINING_RADIUS, true);

  const guarded = guardScorer(scorer);
  const prepared = guarded.prepare?.(sources, targets) ?? guarded;
  return path.slice(1).map(([bottom, right], step) => {
    const [top, left] = path[step];
    const texts = [
      joinTexts(sources.slice(top, bottom)),
      joinTexts(targets.slice(left, right)),
    ] as const;
    return {
      source: sourceIndices.slice(top, bottom),
      target: targetIndices.slice(left, right),
      score: texts.every(({ words }) => words.length > 0)
        ? scoreUnlessTooLong(prepared, ...texts)
        : null,
    };
  });
}

/** Compares the words of each pair of sentences near a path, which is most of the work. */
async function compareNear(
  path: Point[],
  sources: EncodedText[],
  targets: EncodedText[],
  control: Control,
): Promise<[WordEvidence, WordEvidence]> {
  const band = bandAround(path, SEARCH_RADIUS);
  const forward = new WordEvidence(sources, targets, band);
  const backward = new WordEvidence(targets, sources, transposeBand(band));
  let settled = 0;
  function step(row: number): void {
    const end = Math.min(band.last[row] + 1, targets.length);
    for (let column = band.first[row]; column < end; column++) {
      const similarities = weighted.similarities(sources[row], targets[column]);
      forward.observe(row, column, similarities);
      backward.observe(column, row, transpose(similarities));
    }
    forward.settle(row);
    const passed = row + 1 < sources.length ? band.first[row + 1] : targets.length;
    while (settled < passed) backward.settle(settled++);
  }
  await singleThread.run({ ...control, count: sources.length, step, task: "align", input: null });
  return [forward, backward];
}

function shorten(text: EncodedText): EncodedText {
  if (text.words.length <= COMPARED_WORDS) return text;
  return {
    ...text,
    tokens: text.tokens.slice(0, COMPARED_WORDS),
    words: text.words.slice(0, COMPARED_WORDS),
  };
}
