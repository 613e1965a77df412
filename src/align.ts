import { alignSentences, type Sentence } from "@clsts/align";
import type { Control } from "@clsts/kernels";
import { chooseEncoders } from "@clsts/languages";
import { type Encoder, loadScorer } from "@clsts/scorers";
import { splitSentences } from "@clsts/text";
import type { ScoringOptions } from "./encode-sides.js";

export interface AlignOptions extends ScoringOptions, Control {}

/** Running text, or its sentences. */
type Document = string | readonly string[];

/** Sentences that translate each other. One side is empty for an omission. */
export interface AlignedGroup {
  /** Indices among each document's sentences, from 0. */
  source: number[];
  target: number[];
  /** Those sentences, joined by spaces. */
  sourceText: string;
  targetText: string;
  /** What `score` gives the two sides. `null` for an omission, or without a usable word. */
  score: number | null;
}

/**
 * Aligns a document with its translation, in order. A string is split into sentences, and an array
 * is taken as sentences. Each sentence that is not blank is in exactly one group.
 *
 * @example
 * await align("Der Hund schläft. Die Katze frisst.", "The dog sleeps and the cat eats.");
 * // [{ source: [0, 1], target: [0], … }]
 */
export async function align(
  source: Document,
  target: Document,
  options: AlignOptions = {},
): Promise<AlignedGroup[]> {
  const { scorer: wanted, signal, onProgress } = options;
  signal?.throwIfAborted();
  const sides = [sideOf(source, "The source"), sideOf(target, "The target")] as const;
  const scorer = typeof wanted === "object" ? wanted : await loadScorer({ name: wanted });
  const [from, to] = await chooseEncoders(...sides, options);
  const [sources, targets] = [await encode(source, from), await encode(target, to)];
  const groups = await alignSentences(sources, targets, { scorer, signal, onProgress });
  return groups.map((group) => ({
    ...group,
    sourceText: group.source.map((index) => sources[index].text).join(" "),
    targetText: group.target.map((index) => targets[index].text).join(" "),
  }));
}

/** Callers in plain JavaScript have no compiler to tell them of a wrong type. */
function sideOf(document: Document, name: string): { texts: readonly string[]; name: string } {
  if (typeof document === "string") return { texts: document.split("\n"), name };
  if (Array.isArray(document) && Array.from(document).every((text) => typeof text === "string")) {
    return { texts: document, name };
  }
  const message = `${name} has the wrong type: align takes a string or an array of strings.`;
  throw Object.assign(new TypeError(message), { code: "CLSTS_INVALID_TEXT" });
}

async function encode(document: Document, encoder: Encoder): Promise<Sentence[]> {
  const texts =
    typeof document === "string"
      ? splitSentences(document, { language: encoder.language }).map(({ text }) => text)
      : document;
  const encoded = await encoder.encode(texts);
  return texts.map((text, index) => ({ ...encoded[index], text }));
}
