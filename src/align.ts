import { alignSentences, type Sentence } from "@clsts/align";
import type { Control } from "@clsts/kernels";
import { chooseEncoders } from "@clsts/languages";
import type { Encoder } from "@clsts/scorers";
import { splitSentences } from "@clsts/text";
import { joinSentences, unwrap } from "@clsts/text/internal";
import { assertOptions, sideOfDocument } from "./arguments.js";
import { chooseScorer, SCORING_OPTIONS, type ScoringOptions } from "./scoring.js";

export interface AlignOptions extends ScoringOptions, Control {}

/** Sentences that translate each other. One side is empty for an omission. */
export interface AlignedGroup {
  /** Indices among each document's sentences, from 0. */
  source: number[];
  target: number[];
  /** Those sentences, joined by spaces, or by nothing in Chinese and Japanese. */
  sourceText: string;
  targetText: string;
  /** What `score` gives the two sides. `null` for an omission, or without a usable word. */
  score: number | null;
}

/**
 * Aligns a document with its translation, in order. A string is split into sentences, and an array
 * is taken as sentences. Each sentence that is not blank is in exactly one group, so two empty
 * documents give no groups.
 *
 * @example
 * await align("Der Hund schläft. Die Katze frisst.", "The dog sleeps and the cat eats.");
 * // [{ source: [0, 1], target: [0], … }]
 *
 * @throws The codes of {@link ScoringOptions}.
 */
export async function align(
  source: string | readonly string[],
  target: string | readonly string[],
  options: AlignOptions = {},
): Promise<AlignedGroup[]> {
  assertOptions(options, { ...SCORING_OPTIONS, onProgress: true });
  const { signal, onProgress } = options;
  const scorer = await chooseScorer(options);
  const [from, to] = await chooseEncoders(
    sideOfDocument(source, "The source"),
    sideOfDocument(target, "The target"),
    options,
  );
  const [sources, targets] = [await encode(source, from), await encode(target, to)];
  const groups = await alignSentences(sources, targets, { scorer, signal, onProgress });
  return groups.map((group) => ({
    ...group,
    sourceText: joinSentences(group.source.map((index) => sources[index].text)),
    targetText: joinSentences(group.target.map((index) => targets[index].text)),
  }));
}

async function encode(document: string | readonly string[], encoder: Encoder): Promise<Sentence[]> {
  const texts =
    typeof document === "string"
      ? splitSentences(document, { language: encoder.language }).map(({ text }) => text)
      : document;
  const encoded = await encoder.encode(texts.map(unwrap));
  return texts.map((text, index) => ({ ...encoded[index], text }));
}
