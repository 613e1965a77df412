// One query's way through the corpus: guess, associate the likeliest passages, and judge the best.
// Nothing here reads another query, so a list is the same in any shard.
import { type Step, TOTAL_WEIGHT } from "@clsts/kernels/internal";
import { BAND_STEP, BANDS, bandOf } from "../corpus/bands.js";
import { lengthOf } from "../layout/columns.js";
import { BestList } from "./best-list.js";
import { Comparer } from "./comparer.js";
import { type Guesser, LONGER, type Look, type Run } from "./guesser.js";
import { brevityOf, Judge } from "./judge.js";
import { pooledGuesser } from "./pooled-guesser.js";
import { postingsGuesser } from "./postings-guesser.js";
import type { Probes } from "./probes.js";
import type { Room } from "./room.js";
import { Scanner } from "./scanner.js";
import type { Shortlists } from "./shortlists.js";
import { BATCH } from "./size.js";

/** A kernel's sum over a text whose every word has a similarity of 1. */
const PERFECT = 255 * TOTAL_WEIGHT;

/** A best association that leads the next three by less is no clear winner. */
const CLEAR = { lead: 0.12, rivals: 3 };

/** No answer is looked for once a passage has this association. */
const CLOSE = 0.58;

/** What brevity takes from the association of a possible answer. */
const BREVITY_PENALTY = 0.12;

/** What the greatest difference in length takes from an association. */
const LENGTH_PENALTY = 0.06;

/** Past those that are asked for, passages are judged if they come within `reach` of the best. */
const JUDGED = { answers: 8, reach: 0.15, answerBehindAlike: 0.1 };

export interface ShortlistInput extends Run {
  /** None where guesses are by pooled vector. */
  readonly probes?: Probes;
  /** For each query, a passage with its very string, or -1. */
  readonly twins: Int32Array;
  /** How many passages may be found, and up to how many are all associated. */
  readonly findable: number;
  readonly few: number;
  readonly isJudged: boolean;
  readonly top: number;
  readonly lists: Shortlists;
}

/** Each step fills the lists of one batch of queries. */
export function shortlistBatches(input: ShortlistInput, thread: number): Step {
  const shortlister = new Shortlister(input, input.workspace.rooms[thread]);
  return (batch) => shortlister.fill(batch * BATCH);
}

class Shortlister {
  readonly #scanner: Scanner;
  readonly #guesser: Guesser;
  readonly #comparer: Comparer;
  readonly #judge: Judge;
  /** Each look's bonus for each difference of bands. */
  readonly #bonuses: Uint8Array[];
  /** The best by association both ways, and the best longer passages by the query's side alone. */
  readonly #alike: BestList;
  readonly #answers: BestList;
  readonly #judged: BestList;
  #seen: number[] = [];

  constructor(
    private readonly input: ShortlistInput,
    private readonly room: Room,
  ) {
    const { workspace, probes, corpus, lists } = input;
    const length = Math.max(lists.length, CLEAR.rivals + 1);
    this.#scanner = new Scanner(workspace, room);
    this.#guesser = probes
      ? postingsGuesser(input, probes, room)
      : pooledGuesser(input, this.#scanner, room);
    this.#comparer = new Comparer(input, room);
    this.#judge = new Judge(input, room, this.#comparer);
    this.#bonuses = this.#guesser.looks.map(tabulate);
    this.#alike = new BestList(length, corpus.passages.keys);
    this.#answers = new BestList(length, corpus.passages.keys);
    this.#judged = new BestList(lists.length, corpus.passages.keys);
  }

  fill(first: number): void {
    const { queries, isJudged } = this.input;
    const end = Math.min(first + BATCH, queries.count);
    this.#guesser.startBatch(first, end - first);
    for (let query = first; query < end; query++) {
      if (lengthOf(queries, query) === 0) continue;
      this.#comparer.setQuery(query);
      this.#associate(query);
      this.#write(query, isJudged ? this.#judgeBest(query) : this.#alike);
    }
  }

  #associate(query: number): void {
    const { findable, few, lists, isJudged } = this.input;
    const [first, second, longer] = this.#guesser.looks;
    const guesses = this.#guesser.guess(query);
    this.#alike.count = 0;
    this.#answers.count = 0;
    this.#seen = [];
    if (findable <= Math.max(few, lists.length)) {
      this.#look(query, guesses, findable);
      return;
    }
    this.#look(query, guesses, Math.max(first.count, lists.length), this.#bonuses[0]);
    if (!this.#hasClearWinner()) {
      this.#guesser.lookCloser?.();
      this.#look(query, guesses, Math.max(second.count, 4 * lists.length), this.#bonuses[1]);
    }
    const { count, merits } = this.#alike;
    if (count < lists.length || (isJudged && merits[0] < CLOSE)) {
      this.#look(query, guesses, Math.max(longer.count, lists.length), this.#bonuses[2]);
    }
  }

  /** Associates about `count` more passages. Without `bonuses`, all lengths are equal. */
  #look(query: number, guesses: Uint8ClampedArray, count: number, bonuses?: Uint8Array): void {
    const { queries, corpus, workspace } = this.input;
    const { keys } = corpus.passages;
    const { guesses: sums, bonuses: table, chosen } = this.room;
    const own = bandOf(queries.bulks[query]);
    table[0] = 0;
    for (let band = 1; band < BANDS; band++)
      table[band] = bonuses ? bonuses[BANDS + band - own] : 1;
    let end = this.#scanner.highest(guesses, workspace.bands, count, this.#seen);
    if (end > 2 * count) {
      chosen.subarray(0, end).sort((a, b) => sums[b] - sums[a] || keys[a] - keys[b]);
      end = count;
    }
    for (let first = 0; first < end; ) {
      const taken = this.#comparer.associate(chosen, first, end);
      for (let place = 0; place < taken; place++) this.#offer(query, chosen[first++], place);
    }
  }

  /** Lists the passage at a place in the group that was just associated. */
  #offer(query: number, passage: number, place: number): void {
    const { queries, corpus } = this.input;
    const forward = this.room.sums[2 * place] / PERFECT;
    const backward = this.room.sums[2 * place + 1] / PERFECT;
    this.#seen.push(passage);
    if (forward === 0) return;
    const ratio = Math.log(corpus.passages.bulks[passage] / queries.bulks[query]);
    const association = (forward + backward) / 2;
    const penalty = LENGTH_PENALTY * Math.min(1, Math.abs(ratio));
    this.#alike.offer(passage, association - penalty, association, false);
    if (ratio <= LONGER) return;
    const brevity = brevityOf(lengthOf(corpus.passages, passage));
    this.#answers.offer(passage, forward - BREVITY_PENALTY * brevity, forward, true);
  }

  #hasClearWinner(): boolean {
    const { merits, count } = this.#alike;
    if (count < Math.max(this.input.lists.length, CLEAR.rivals + 1)) return false;
    let rivals = 0;
    for (let rank = 1; rank <= CLEAR.rivals; rank++) rivals += merits[rank];
    return merits[0] - rivals / CLEAR.rivals >= CLEAR.lead;
  }

  #judgeBest(query: number): BestList {
    const { chosen } = this.room;
    const twin = this.input.twins[query];
    const judge = this.#judge;
    const judged = this.#judged;
    const end = this.#chooseLeaders(twin);
    judge.setQuery(query);
    judged.count = 0;
    for (let first = 0; first < end; ) {
      const taken = this.#comparer.compare(chosen, first, end);
      for (let place = 0; place < taken; place++) {
        const passage = chosen[first++];
        const merit = judge.judge(passage, place);
        if (Number.isNaN(merit)) continue;
        const least = passage === twin && judged.count > 0 ? judged.merits[0] + 1e-6 : -Infinity;
        judged.offer(passage, Math.max(merit, least), judge.score, judge.isAnswer);
      }
    }
    return judged;
  }

  /** Puts the passages to judge in `chosen`, and counts them. The twin comes last, to be put ahead of all. */
  #chooseLeaders(twin: number): number {
    const { lists, top } = this.input;
    const { chosen } = this.room;
    const alike = this.#alike;
    const answers = this.#answers;
    const best = alike.merits[0];
    const leastAnswer = Math.max(answers.merits[0] - JUDGED.reach, best - JUDGED.answerBehindAlike);
    const ofAlike = alike.leaders(
      Math.max(top, CLEAR.rivals + 1),
      lists.length,
      best - JUDGED.reach,
    );
    const ofAnswers = answers.leaders(0, Math.max(top, JUDGED.answers), leastAnswer);
    let count = 0;
    for (let rank = 0; rank < ofAlike; rank++) {
      if (alike.passages[rank] !== twin) chosen[count++] = alike.passages[rank];
    }
    for (let rank = 0; rank < ofAnswers; rank++) {
      const passage = answers.passages[rank];
      const other = alike.passages.indexOf(passage);
      if (passage !== twin && (other < 0 || other >= ofAlike)) chosen[count++] = passage;
    }
    if (twin >= 0) chosen[count++] = twin;
    return count;
  }

  #write(query: number, best: BestList): void {
    const { length, counts, passages, merits, scores, answers } = this.input.lists;
    counts[query] = Math.min(length, best.count);
    for (let rank = 0, at = query * length; rank < counts[query]; rank++, at++) {
      passages[at] = best.passages[rank];
      merits[at] = best.merits[rank];
      scores[at] = best.scores[rank];
      answers[at] = best.answers[rank];
    }
  }
}

/** Cell `BANDS + d` is for a passage that is `d` bands longer than the query. */
function tabulate({ bonus }: Look): Uint8Array {
  return new Uint8Array(2 * BANDS).map((_, at) => bonus((at - BANDS) * BAND_STEP));
}
