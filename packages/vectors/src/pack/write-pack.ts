import { inputError } from "@clsts/errors";
import { foldWith, type TextRules } from "@clsts/text";
import { rulesProblem, unknownRule } from "@clsts/text/internal";
import { writeContainer } from "../container.js";
import type { VectorTable } from "../vector-table.js";
import { metadataProblem, PACK_FORMAT, type PackMetadata } from "./metadata.js";
import type { NgramRange } from "./ngrams.js";
import { quantize } from "./quantize.js";
import { NGRAM_PREFIX } from "./sections.js";
import { buildVocabulary, isStorable } from "./vocabulary.js";
import { checkWeights, encodeWeight } from "./weights.js";

type Table = Pick<VectorTable, "words" | "vectors">;
type OnSkip = (word: string, reason: "duplicate" | "unusable-word" | "unusable-vector") => void;

export interface WritePackOptions
  extends Pick<PackMetadata, "language" | "space" | "licence" | "sources" | "rules"> {
  /** The bits stored for each component: 4 by default. */
  bits?: 4 | 8;
  /** How much each of the table's words says, on the scale of log(2 + rank)², from 1 to 1,579. */
  weights?: Float32Array;
  /** Vectors for the parts of words. A word outside the table is the sum of its parts. */
  ngrams?: NgramRange & {
    /** N-grams of folded words, with `<` and `>` for the ends. Their relative lengths are kept. */
    table: Table;
    /** Words that rank after the table's and store no vector, most frequent first. */
    composedWords?: readonly string[];
  };
  /** Hears of each word or n-gram that is left out. */
  onSkip?: OnSkip;
}

/**
 * Makes a pack of a table whose most frequent words come first. Words are folded, by the `rules` if
 * there are any, and vectors normalised.
 * A word is left out if it folds like an earlier one, if it is empty or over 255 bytes,
 * or if its vector is zero or not finite.
 *
 * Throws `CLSTS_INVALID_VECTORS` if no word is left, and `CLSTS_INVALID_OPTION` for weights or
 * metadata that the format cannot hold.
 */
export function writePack(table: Table, options: WritePackOptions): Uint8Array {
  const { language, space, licence, sources, bits = 4, weights, ngrams, rules, onSkip } = options;
  if (rules !== undefined) checkRules(rules);
  const fold = foldWith(rules);
  if (weights) checkWeights(weights, table.words);
  const dimensions = table.vectors.columns;
  const rows = usableRows(table, fold, onSkip);
  const words = new Set(rows.keys);
  for (const word of ngrams?.composedWords ?? []) {
    const key = fold(word);
    if (words.has(key)) onSkip?.(word, "duplicate");
    else if (!isStorable(key)) onSkip?.(word, "unusable-word");
    else words.add(key);
  }
  if (words.size === 0) throw nothingUsable(`${table.words.length} words`);

  const parts = ngrams && usableNgrams(ngrams.table, dimensions, onSkip);
  const metadata = {
    ...{ language, space, dimensions, size: words.size, bits, licence, sources, rules },
    ngrams: ngrams && {
      size: parts?.keys.length,
      shortest: ngrams.shortest,
      longest: ngrams.longest,
      composedWords: words.size - rows.keys.length,
    },
  };
  const problem = metadataProblem(metadata);
  if (problem) throw unwritable(problem);

  const sections = {
    metadata: new TextEncoder().encode(JSON.stringify(metadata)),
    ...buildVocabulary([...words]),
    ...quantize(rows.directions, dimensions, bits),
    ...(weights && { weights: Uint8Array.from(rows.places, (row) => encodeWeight(weights[row])) }),
    ...(parts && ngramSections(parts, dimensions, bits)),
  };
  // The oldest version that holds it all, so that as many releases as possible can read it.
  const version = rules ? 3 : ngrams ? 2 : 1;
  return writeContainer(sections, { ...PACK_FORMAT, version });
}

function checkRules(rules: TextRules): void {
  const problem = rulesProblem(rules);
  if (problem) throw unwritable(problem);
  const unknown = unknownRule(rules);
  if (unknown) throw unwritable(`this release does not have ${unknown}`);
}

function unwritable(problem: string): Error {
  return inputError("CLSTS_INVALID_OPTION", `Cannot write the pack: ${problem}.`);
}

interface Rows {
  keys: string[];
  /** Their rows in the table. */
  places: number[];
  directions: Float32Array[];
  norms: number[];
}

function usableRows(table: Table, keyOf: (word: string) => string, onSkip?: OnSkip): Rows {
  const { columns, data } = table.vectors;
  const keys = new Set<string>();
  const places: number[] = [];
  const directions: Float32Array[] = [];
  const norms: number[] = [];
  for (const [row, word] of table.words.entries()) {
    const key = keyOf(word);
    const vector = data.slice(row * columns, (row + 1) * columns);
    let squares = 0;
    for (let column = 0; column < vector.length; column++) squares += vector[column] ** 2;
    const norm = Math.sqrt(squares);
    if (keys.has(key)) onSkip?.(word, "duplicate");
    else if (!isStorable(key)) onSkip?.(word, "unusable-word");
    else if (!(norm > 0 && Number.isFinite(norm))) onSkip?.(word, "unusable-vector");
    else {
      for (let column = 0; column < columns; column++) vector[column] /= norm;
      keys.add(key);
      places.push(row);
      directions.push(vector);
      norms.push(norm);
    }
  }
  return { keys: [...keys], places, directions, norms };
}

function usableNgrams(table: Table, dimensions: number, onSkip?: OnSkip): Rows {
  const { columns } = table.vectors;
  if (columns !== dimensions) {
    const sizes = `The n-grams have ${columns} dimensions and the words ${dimensions}`;
    throw inputError("CLSTS_INVALID_VECTORS", `${sizes}. Give vectors of one space.`);
  }
  const rows = usableRows(table, (ngram) => ngram, onSkip);
  if (rows.keys.length === 0) throw nothingUsable(`${table.words.length} n-grams`);
  return rows;
}

function ngramSections({ keys, directions, norms }: Rows, dimensions: number, bits: 4 | 8) {
  const largest = norms.reduce((a, b) => Math.max(a, b));
  const sections = {
    ...buildVocabulary(keys),
    // One stretch takes a fifth of the time, and the errors of a word's n-grams partly cancel.
    ...quantize(directions, dimensions, bits, [1]),
    norms: Float32Array.from(norms, (norm) => norm / largest),
  };
  return Object.fromEntries(
    Object.entries(sections).map(([name, data]) => [NGRAM_PREFIX + name, data]),
  );
}

function nothingUsable(entries: string): Error {
  return inputError(
    "CLSTS_INVALID_VECTORS",
    `None of the table's ${entries} can go into a pack. ` +
      "Give at least one with a finite vector that is not zero.",
  );
}
