import { inputError } from "@clsts/errors";
import { type Control, createMatrix, type Matrix } from "@clsts/kernels";
import { type Pack, type PackSource, writePack } from "@clsts/vectors";
import { type Bitext, readBitext, type TextPair } from "./bitext.js";
import { fitNgrams } from "./fit-ngrams.js";
import { NGRAM_RANGE, ngramFeatures } from "./ngram-features.js";
import { rankWords } from "./rank-words.js";
import { columnSums } from "./sparse.js";
import { runWork, stage, type Work } from "./work.js";

export interface LearnPackOptions extends Control {
  /** The new language's tag. */
  language: string;
  /** The pack of the language of the translations. The new pack is in its space. */
  teacher: Pack;
  /** More text in the new language. It only improves the words' ranks. */
  texts?: Iterable<string>;
  /** The licence that the pack states: SPDX's NOASSERTION by default. */
  licence?: string;
  /** What the pairs came from. The teacher's sources are added. */
  sources?: readonly PackSource[];
  /** Hears that the data is too little, or does not seem to be in the teacher's language. */
  onWarning?: (message: string) => void;
}

/** A pack from `learnPack`. */
export interface LearnedPack {
  /** For `parsePack` or a file. */
  bytes: Uint8Array;
  /** How many pairs it was learned from. The rest had a side with no usable word, or too many. */
  used: number;
}

const MAXIMUM_BYTES = 5_000_000;
/** More than the container's table, the padding and the metadata's numbers take. */
const FIXED_BYTES = 4096;
/** A length, a share of a block's offset, and slots of the hash table. */
const INDEX_BYTES = 5;
const NORM_BYTES = 4;
/** About a thousand sentences. */
const MINIMUM_USEFUL_WORDS = 15_000;
const MINIMUM_TEACHER_COVERAGE = 0.5;

/**
 * Learns a pack from pairs of texts alone: sentences, phrases or single words with translations into
 * the teacher's language. It stores vectors of character n-grams, so it has one for a form that it
 * never saw. The same input gives the same bytes.
 *
 * Throws `CLSTS_TOO_LITTLE_DATA` if no pair has usable words on both sides.
 */
export function learnPack(
  pairs: readonly TextPair[],
  options: LearnPackOptions,
): Promise<LearnedPack> {
  return runWork(learn(pairs, options), options);
}

function* learn(pairs: readonly TextPair[], options: LearnPackOptions): Work<LearnedPack> {
  const { language, teacher, texts = [], licence = "NOASSERTION" } = options;
  const { space, dimensions } = teacher;
  const about = {
    language,
    space,
    licence,
    sources: [...(options.sources ?? []), ...teacher.sources],
  };

  const bitext = yield* stage(readBitext(pairs, teacher), 0, 0.1);
  checkData(bitext, options);
  const counts = columnSums(bitext.sources);
  const words = yield* stage(rankWords(bitext.words, counts, texts), 0.1, 0.12);

  const text = new TextEncoder().encode(JSON.stringify(about) + words.join(""));
  const quantiserBytes = 16 * dimensions;
  const budget = {
    bytes: MAXIMUM_BYTES - FIXED_BYTES - quantiserBytes - text.length - INDEX_BYTES * words.length,
    bytesEach: Math.ceil(dimensions / 2) + INDEX_BYTES + NORM_BYTES,
  };
  const described = yield* stage(ngramFeatures(bitext.words, counts, budget), 0.12, 0.35);
  const solution = yield* stage(fitNgrams(bitext, described.features), 0.35, 0.85);

  const table = { words: described.ngrams, vectors: withoutPadding(solution, dimensions) };
  const bytes = writePack(
    { words: [], vectors: createMatrix(0, dimensions) },
    { ...about, ngrams: { ...NGRAM_RANGE, table, composedWords: words } },
  );
  return { bytes, used: bitext.sources.rows };
}

function checkData({ sources, coverage }: Bitext, { teacher, onWarning }: LearnPackOptions): void {
  if (sources.rows === 0) {
    throw inputError(
      "CLSTS_TOO_LITTLE_DATA",
      `No pair has words on both sides, with a translation that the ${teacher.language} pack knows. ` +
        "Give sentences or words and their translations, one pair a line.",
    );
  }
  if (coverage < MINIMUM_TEACHER_COVERAGE) {
    onWarning?.(
      `Most words of the translations are not in the ${teacher.language} pack. Check their language.`,
    );
  }
  if (sources.members.length < MINIMUM_USEFUL_WORDS) {
    const [pairs, words, fewest] = [sources.rows, sources.members.length, MINIMUM_USEFUL_WORDS].map(
      (count) => count.toLocaleString("en"),
    );
    onWarning?.(
      `Too little data (pairs: ${pairs}, words: ${words}): the pack will get most texts wrong. ` +
        `Give at least ${fewest} words of the new language, and many more if you can.`,
    );
  }
}

function withoutPadding({ rows, columns, data }: Matrix, dimensions: number): Matrix {
  const vectors = createMatrix(rows, dimensions);
  for (let row = 0; row < rows; row++) {
    vectors.data.set(data.subarray(row * columns, row * columns + dimensions), row * dimensions);
  }
  return vectors;
}
