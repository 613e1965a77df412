// How well a passage fits a query. It may say the same, as a translation does, or be a longer text
// about it, as an answer is. Each case has its own evidence, and the better one counts.
import { dot, roundUp } from "@clsts/kernels/internal";
import { clampCosine } from "@clsts/scorers/internal";
import type { Corpus } from "../corpus/corpus.js";
import { QUESTION } from "../layout/surface.js";
import type { Texts } from "../layout/texts.js";
import type { Comparer } from "./comparer.js";
import { LONGER, type Run } from "./guesser.js";
import { poolText } from "./kernel-calls.js";
import { type AnswerEvidence, answerMerit, sameMerit } from "./merit.js";
import type { Room } from "./room.js";
import type { Workspace } from "./workspace.js";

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
const LOGARITHMS = /* @__PURE__ */ new Float64Array(1024).map((_, uses) => Math.log(uses));

export function brevityOf(words: number): number {
  return Math.max(0, Math.log(PARAGRAPH_WORDS / words));
}

/** Judges the passages of the group that a comparer has compared. */
export class Judge {
  /** Of the last passage: what `weighted` gives it, and whether it counts as an answer. */
  score = 0;
  isAnswer = false;
  readonly #corpus: Corpus;
  readonly #workspace: Workspace;
  readonly #queries: Texts;
  readonly #passages: Texts;
  readonly #logSize: number;
  /** Each query word's share of the roots, and of the weights. */
  readonly #rootShares: Float64Array;
  readonly #weightShares: Float64Array;
  /** For one word of the query, its best in each block. For each window, the sum over its words. */
  readonly #blocks: Float32Array;
  readonly #windows: Float32Array;
  #query = 0;
  #pooledQuery = -1;
  /** Where the passage's words start in the group, and how many they are. */
  #first = 0;
  #width = 0;

  constructor(
    { corpus, queries, workspace }: Run,
    private readonly room: Room,
    private readonly comparer: Comparer,
  ) {
    this.#corpus = corpus;
    this.#workspace = workspace;
    this.#queries = queries;
    this.#passages = corpus.passages;
    this.#logSize = Math.log(corpus.size + 1);
    this.#rootShares = new Float64Array(queries.longest);
    this.#weightShares = new Float64Array(queries.longest);
    this.#blocks = new Float32Array(Math.ceil(corpus.passages.longest / WINDOW.blockWords));
    this.#windows = new Float32Array(this.#blocks.length);
  }

  setQuery(query: number): void {
    const { starts, members, words, bulks } = this.#queries;
    const total = totalWeight(this.#queries, query);
    for (let row = 0, at = starts[query]; at < starts[query + 1]; row++, at++) {
      this.#rootShares[row] = words.roots[members[at]] / bulks[query];
      this.#weightShares[row] = words.weights[members[at]] / total;
    }
    this.#query = query;
  }

  /** The merit of the passage at a place in the group, or NaN if no two words are at all alike. */
  judge(passage: number, place: number): number {
    const { starts } = this.room.group;
    const ratio = Math.log(this.#passages.bulks[passage] / this.#queries.bulks[this.#query]);
    this.#first = starts[place];
    this.#width = starts[place + 1] - starts[place];
    const same = this.#sameMerit(passage, this.comparer.pair(place), ratio);
    const answer =
      ratio > LONGER && !Number.isNaN(same) ? this.#answerMerit(passage, same) : -Infinity;
    this.isAnswer = answer > same;
    return Math.max(same, answer);
  }

  /** It also sets `score`, to `alignmentScore`'s sum in its order. */
  #sameMerit(passage: number, partners: Int32Array, ratio: number): number {
    const { products, closest, group } = this.room;
    const { tokens, members } = group;
    const { rows, columns } = this.comparer;
    const queries = this.#queries;
    const passages = this.#passages;
    const { roots, weights } = passages.words;
    const first = this.#first;
    const width = this.#width;
    const bulk = passages.bulks[passage];
    const total = totalWeight(passages, passage);
    const rowSize = roundUp(rows, 4);
    const columnSize = roundUp(width, 4);
    let score = 0;
    let paired = 0;
    let ordered = 0;
    let covered = 0;
    let excused = 0;
    for (let row = 0; row < rows; row++) {
      const share = this.#rootShares[row];
      ordered += share * closest[rowSize + row];
      covered += Math.min(LOOSE, closest[row]) / rows;
      if (partners[row] < 0) continue;
      const word = tokens[first + partners[row]];
      const similarity = products[row * columns + members[first + partners[row]]];
      paired += (share + roots[word] / bulk) * similarity;
      score += ((this.#weightShares[row] + weights[word] / total) / 2) * similarity;
    }
    for (let at = 0; at < width; at++) {
      const share = roots[tokens[first + at]] / bulk;
      const best = closest[2 * rowSize + at];
      ordered += share * closest[2 * rowSize + columnSize + at];
      covered += Math.min(LOOSE, best) / width;
      excused += share * (1 - best) * this.#rarity(tokens[first + at]);
    }
    if (covered === 0) return Number.NaN;
    this.score = clampCosine(score);
    const ours = queries.letters[this.#query];
    const theirs = passages.letters[passage];
    const hasStrings = ours > 0 && theirs > 0;
    const letters = hasStrings ? Math.log((ours + LENGTH_PADDING) / (theirs + LENGTH_PADDING)) : 0;
    const marks = hasStrings ? queries.marks[this.#query] ^ passages.marks[passage] : 0;
    return sameMerit({
      paired: paired / 2,
      ordered: ordered / 2,
      covered: covered / 2,
      excused,
      bulk: Math.min(1, Math.abs(ratio)),
      letters: Math.min(1, letters * letters),
      question: marks & QUESTION,
      marks: ((marks >> 1) & 1) + (marks >> 2),
    });
  }

  /** Pooling a passage costs more than all its other evidence, and seldom lets it beat `rival`. */
  #answerMerit(passage: number, rival: number): number {
    const evidence = this.#hopefulEvidence(passage);
    if (answerMerit(evidence) <= rival) return -Infinity;
    const { room } = this;
    const { queryTopic, passageTopic } = room;
    const workspace = this.#workspace;
    if (this.#pooledQuery !== this.#query) {
      poolText(queryTopic.byteOffset, workspace, room, this.#queries, this.#query, "query");
    }
    this.#pooledQuery = this.#query;
    poolText(passageTopic.byteOffset, workspace, room, this.#passages, passage, "passage");
    return answerMerit({ ...evidence, topic: dot(queryTopic, passageTopic) });
  }

  /** That the passage is an answer, if its topic is just the query's. */
  #hopefulEvidence(passage: number): AnswerEvidence {
    const { closest, group } = this.room;
    const { rows } = this.comparer;
    const windows = this.#windows.fill(0);
    let found = 0;
    let rare = 0;
    let phrases = 0;
    for (let row = 0, before = -Infinity; row < rows; row++) {
      const share = this.#weightShares[row];
      const place = this.#addToWindows(row, share);
      found += share * closest[row];
      rare += share * closest[row] * this.#rarity(group.tokens[this.#first + place]);
      if (Math.abs(place - before) <= 2) phrases += Math.min(closest[row], closest[row - 1]) / rows;
      before = place;
    }
    const isOneLanguage =
      this.#queries.languages[this.#query] === this.#passages.languages[passage];
    return {
      found,
      together: windows.reduce((best, sum) => Math.max(best, sum)),
      rare,
      phrases,
      topic: HIGHEST_COSINE,
      sameLanguage: isOneLanguage ? found : 0,
      brevity: brevityOf(this.#width),
    };
  }

  /** Adds what one word of the query finds in each window, and returns the place of its closest. */
  #addToWindows(row: number, share: number): number {
    const { products, group } = this.room;
    const blocks = this.#blocks;
    const cells = row * this.comparer.columns;
    const count = Math.ceil(this.#width / WINDOW.blockWords);
    let highest = 0;
    let place = 0;
    for (let block = 0, at = 0; block < count; block++) {
      let best = 0;
      for (const end = Math.min(this.#width, at + WINDOW.blockWords); at < end; at++) {
        const similarity = products[cells + group.members[this.#first + at]];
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

  /** From 0 for a word in every passage to 1 for a word in one. */
  #rarity(word: number): number {
    const uses = this.#corpus.uses[word];
    return 1 - (uses < LOGARITHMS.length ? LOGARITHMS[uses] : Math.log(uses)) / this.#logSize;
  }
}

function totalWeight({ starts, members, words }: Texts, text: number): number {
  let total = 0;
  for (let at = starts[text]; at < starts[text + 1]; at++) total += words.weights[members[at]];
  return total;
}
