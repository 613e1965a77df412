// How well a passage fits a query. It may say the same, as a translation does, or be a longer text
// about it, as an answer is. Each case has its own evidence, and the better one counts.
import { dot, roundUp } from "@clsts/kernels/internal";
import { clampCosine } from "@clsts/scorers/internal";
import type { Corpus } from "../corpus/corpus.js";
import { lengthOf } from "../layout/columns.js";
import { pool } from "../layout/pooling.js";
import { QUESTION } from "../layout/surface.js";
import type { Texts } from "../layout/texts.js";
import type { Comparison } from "./comparer.js";
import { LONGER, type Run } from "./guesser.js";
import { type AnswerEvidence, answerMerit, type SameEvidence, sameMerit } from "./merit.js";

/** A word that reaches this similarity has some counterpart, if only a loose one. */
const LOOSE = 0.35;

/** Keeps a few letters from counting for much between very short texts. */
const LENGTH_PADDING = 5;

/** An answer's words mostly stand within a few blocks of each other. */
const WINDOW = { blockWords: 8, blocks: 4 };

const PARAGRAPH_WORDS = 64;

/** No cosine is higher, even as float32s round it. */
const HIGHEST_COSINE = 1.001;

/** For the small numbers of uses that most words have. */
const LOGARITHMS = /* @__PURE__ */ Float64Array.from({ length: 1024 }, (_, uses) => Math.log(uses));

export interface Verdict {
  readonly passage: number;
  /** What the ranking goes by. */
  merit: number;
  /** What `weighted` gives the pair. */
  readonly score: number;
  readonly isAnswer: boolean;
}

export function brevityOf(words: number): number {
  return Math.max(0, Math.log(PARAGRAPH_WORDS / words));
}

export class Judge {
  readonly #corpus: Corpus;
  readonly #queries: Texts;
  readonly #passages: Texts;
  readonly #logSize: number;
  /** For one word of the query, its best in each block. For each window, the sum over its words. */
  readonly #blocks: Float32Array;
  readonly #windows: Float32Array;
  readonly #pooled: readonly [query: Float32Array, passage: Float32Array];
  #pooledQuery = -1;

  constructor({ corpus, queries }: Run) {
    const { longest, words } = corpus.passages;
    this.#corpus = corpus;
    this.#queries = queries;
    this.#passages = corpus.passages;
    this.#logSize = Math.log(corpus.size + 1);
    this.#blocks = new Float32Array(Math.ceil(longest / WINDOW.blockWords));
    this.#windows = new Float32Array(this.#blocks.length);
    this.#pooled = [new Float32Array(words.dimensions), new Float32Array(words.dimensions)];
  }

  /** Nothing if no two of their words are at all alike. */
  judge(comparison: Comparison): Verdict | undefined {
    const { query, passage } = comparison;
    const ratio = Math.log(this.#passages.bulks[passage] / this.#queries.bulks[query]);
    const evidence = this.sameEvidence(comparison, ratio);
    if (evidence.covered === 0) return undefined;
    const same = sameMerit(evidence);
    const answer = ratio > LONGER ? this.#answerMerit(comparison, same) : -Infinity;
    const score = this.#score(comparison);
    return { passage, merit: Math.max(same, answer), score, isAnswer: answer > same };
  }

  sameEvidence(comparison: Comparison, ratio: number): SameEvidence {
    const { query, passage, similarities, stride, columns, partners, closest } = comparison;
    const queries = this.#queries;
    const passages = this.#passages;
    const height = lengthOf(queries, query);
    const width = columns.length;
    const rowSize = roundUp(height, 4);
    const columnSize = roundUp(width, 4);
    let paired = 0;
    let ordered = 0;
    let covered = 0;
    let excused = 0;
    for (let row = 0; row < height; row++) {
      const share = shareAt(queries, query, row);
      const partner = partners[row];
      ordered += share * closest[rowSize + row];
      covered += Math.min(LOOSE, closest[row]) / height;
      if (partner < 0) continue;
      const similarity = similarities[row * stride + columns[partner]];
      paired += (share + shareAt(passages, passage, partner)) * similarity;
    }
    for (let at = 0; at < width; at++) {
      const share = shareAt(passages, passage, at);
      const best = closest[2 * rowSize + at];
      ordered += share * closest[2 * rowSize + columnSize + at];
      covered += Math.min(LOOSE, best) / width;
      excused += share * (1 - best) * this.#rarity(wordAt(passages, passage, at));
    }
    const ours = queries.letters[query];
    const theirs = passages.letters[passage];
    const hasStrings = ours > 0 && theirs > 0;
    const letters = hasStrings ? Math.log((ours + LENGTH_PADDING) / (theirs + LENGTH_PADDING)) : 0;
    const marks = hasStrings ? queries.marks[query] ^ passages.marks[passage] : 0;
    return {
      paired: paired / 2,
      ordered: ordered / 2,
      covered: covered / 2,
      excused,
      bulk: Math.min(1, Math.abs(ratio)),
      letters: Math.min(1, letters ** 2),
      question: marks & QUESTION,
      marks: ((marks >> 1) & 1) + (marks >> 2),
    };
  }

  /** Pooling a passage costs more than all its other evidence, and seldom lets it beat `rival`. */
  #answerMerit(comparison: Comparison, rival: number): number {
    const evidence = this.#hopefulEvidence(comparison);
    if (answerMerit(evidence) <= rival) return -Infinity;
    const { query, passage } = comparison;
    if (this.#pooledQuery !== query) pool(this.#pooled[0], this.#queries, query);
    this.#pooledQuery = query;
    pool(this.#pooled[1], this.#passages, passage);
    return answerMerit({ ...evidence, topic: dot(...this.#pooled) });
  }

  /** That the passage is an answer, if its topic is just the query's. */
  #hopefulEvidence(comparison: Comparison): AnswerEvidence {
    const { query, passage, columns, closest } = comparison;
    const queries = this.#queries;
    const passages = this.#passages;
    const height = lengthOf(queries, query);
    const total = totalWeight(queries, query);
    const windows = this.#windows.fill(0);
    let [found, rare, phrases, before] = [0, 0, 0, -Infinity];
    for (let row = 0; row < height; row++) {
      const share = queries.words.weights[wordAt(queries, query, row)] / total;
      const place = this.#addToWindows(comparison, row, share);
      found += share * closest[row];
      rare += share * closest[row] * this.#rarity(wordAt(passages, passage, place));
      if (Math.abs(place - before) <= 2)
        phrases += Math.min(closest[row], closest[row - 1]) / height;
      before = place;
    }
    return {
      found,
      together: windows.reduce((best, sum) => Math.max(best, sum)),
      rare,
      phrases,
      topic: HIGHEST_COSINE,
      sameLanguage: queries.languages[query] === passages.languages[passage] ? found : 0,
      brevity: brevityOf(columns.length),
    };
  }

  /** Adds what one word of the query finds in each window, and returns the place of its closest. */
  #addToWindows({ similarities, stride, columns }: Comparison, row: number, share: number): number {
    const blocks = this.#blocks;
    const count = Math.ceil(columns.length / WINDOW.blockWords);
    let highest = 0;
    let place = 0;
    for (let block = 0, at = 0; block < count; block++) {
      let best = 0;
      for (const end = Math.min(columns.length, at + WINDOW.blockWords); at < end; at++) {
        const similarity = similarities[row * stride + columns[at]];
        if (similarity <= best) continue;
        best = similarity;
        if (best <= highest) continue;
        highest = best;
        place = at;
      }
      blocks[block] = best;
    }
    for (let first = 0; first < count; first++) {
      let best = 0;
      const end = Math.min(count, first + WINDOW.blocks);
      for (let block = first; block < end; block++) if (blocks[block] > best) best = blocks[block];
      this.#windows[first] += share * best;
    }
    return place;
  }

  /** `alignmentScore`'s sum, in its order. */
  #score({ query, passage, similarities, stride, columns, partners }: Comparison): number {
    const queries = this.#queries;
    const passages = this.#passages;
    const queryTotal = totalWeight(queries, query);
    const passageTotal = totalWeight(passages, passage);
    let sum = 0;
    for (let row = 0; row < lengthOf(queries, query); row++) {
      const partner = partners[row];
      if (partner < 0) continue;
      const own = queries.words.weights[wordAt(queries, query, row)] / queryTotal;
      const other = passages.words.weights[wordAt(passages, passage, partner)] / passageTotal;
      sum += ((own + other) / 2) * similarities[row * stride + columns[partner]];
    }
    return clampCosine(sum);
  }

  /** From 0 for a word in every passage to 1 for a word in one. */
  #rarity(word: number): number {
    const uses = this.#corpus.uses[word];
    return 1 - (uses < LOGARITHMS.length ? LOGARITHMS[uses] : Math.log(uses)) / this.#logSize;
  }
}

function wordAt({ starts, members }: Texts, text: number, position: number): number {
  return members[starts[text] + position];
}

function shareAt(texts: Texts, text: number, position: number): number {
  return texts.words.roots[wordAt(texts, text, position)] / texts.bulks[text];
}

function totalWeight({ starts, members, words }: Texts, text: number): number {
  let total = 0;
  for (let at = starts[text]; at < starts[text + 1]; at++) total += words.weights[members[at]];
  return total;
}
