import { alignDocuments, alignmentHtml } from "@clsts/align/internal";
import type { Control } from "@clsts/kernels";
import { chooseEncoders } from "@clsts/languages";
import type { Encoder } from "@clsts/scorers";
import { splitSentences } from "@clsts/text";
import { joinSentences, unwrap } from "@clsts/text/internal";
import { assertOptions, sideOfDocument, typeError } from "./arguments.js";
import { chooseScorer, SCORING_OPTIONS, type ScoringOptions } from "./scoring.js";

export interface AlignOptions extends ScoringOptions, Control {}

export interface AlignHtmlOptions extends AlignOptions {
  /** What the page calls the two documents. */
  names?: readonly [source: string, target: string];
}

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
  const { groups } = await alignTexts(source, target, options);
  return groups.map(({ source, target, score }) => ({
    source: source.map(({ number }) => number - 1),
    target: target.map(({ number }) => number - 1),
    score,
    sourceText: joinSentences(source.map(({ original }) => original)),
    targetText: joinSentences(target.map(({ original }) => original)),
  }));
}

/**
 * Aligns as {@link align} does, and gives one page that loads nothing, with the texts side by side.
 * Pointing at a word highlights its translation.
 */
export async function alignHtml(
  source: string | readonly string[],
  target: string | readonly string[],
  options: AlignHtmlOptions = {},
): Promise<string> {
  assertOptions(options, { ...SCORING_OPTIONS, onProgress: true, names: true });
  return [...alignmentHtml(await alignTexts(source, target, options))].join("");
}

async function alignTexts(
  source: string | readonly string[],
  target: string | readonly string[],
  options: AlignHtmlOptions,
) {
  const { names = ["The source", "The target"], signal, onProgress, onWarning } = options;
  if (!Array.isArray(names) || typeof names[0] !== "string" || typeof names[1] !== "string") {
    throw typeError("CLSTS_INVALID_OPTION", "names must be an array of two strings.");
  }
  const scorer = await chooseScorer(options);
  const [from, to] = await chooseEncoders(
    sideOfDocument(source, names[0]),
    sideOfDocument(target, names[1]),
    options,
  );
  return alignDocuments(divide(names[0], source, from), divide(names[1], target, to), {
    scorer: options.scorer === undefined ? undefined : scorer,
    signal,
    onProgress,
    onWarning,
  });
}

function divide(name: string, document: string | readonly string[], encoder: Encoder) {
  const texts =
    typeof document === "string"
      ? splitSentences(document, { language: encoder.language }).map(({ text }) => text)
      : document;
  const units = texts.map((original, at) => ({ number: at + 1, text: unwrap(original), original }));
  return { name, units, encoder };
}
