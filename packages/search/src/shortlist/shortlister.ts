// One query's way through the corpus: guess, associate the likeliest passages, and judge the best.
// Nothing here reads another query, so a list is the same in any shard.
import type { Step } from "@clsts/kernels/internal";
import { BAND_STEP, BANDS, bandOf } from "../corpus/bands.js";
import { lengthOf } from "../layout/columns.js";
import { BestList } from "./best-list.js";
import { Comparer } from "./comparer.js";
import { type Guesser, LONGER, type Look, type Run } from "./guesser.js";
import { brevityOf, Judge, type Verdict } from "./judge.js";
import { pooledGuesser } from "./pooled-guesser.js";
import { postingsGuesser } from "./postings-guesser.js";
import type { Probes } from "./probes.js";
import { Scanner } from "./scanner.js";
import type { Shortlists } from "./shortlists.js";
import { BATCH, type Room } from "./workspace.js";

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
      : pooledGuesser(input, this.#scanner);
    this.#comparer = new Comparer(input, room);
    this.#judge = new Judge(input);
    this.#bonuses = this.#guesser.looks.map(tabulate);
    this.#alike = new BestList(length, corpus.passages.keys);
    this.#answers = new BestList(length, corpus.passages.keys);
  }

  fill(first: number): void {
    const { queries, isJudged } = this.input;
    const end = Math.min(first + BATCH, queries.count);
    this.#guesser.startBatch(first, end - first);
    for (let query = first; query < end; query++) {
      if (lengthOf(queries, query) === 0) continue;
      this.#comparer.setQuery(query);
      this.#associate(query);
      this.#write(query, isJudged ? this.#judgeBest(query) : this.#unjudged());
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
    const { count, values } = this.#alike;
    if (count < lists.length || (isJudged && values[0] < CLOSE)) {
      this.#look(query, guesses, Math.max(longer.count, lists.length), this.#bonuses[2]);
    }
  }

  /** Associates about `count` more passages. Without `bonuses`, all lengths are equal. */
  #look(query: number, guesses: Uint8ClampedArray, count: number, bonuses?: Uint8Array): void {
    const { queries, corpus, workspace } = this.input;
    const { bulks, keys } = corpus.passages;
    const { guesses: sums, bonuses: table } = this.room;
    const own = bandOf(queries.bulks[query]);
    if (bonuses) table.set(bonuses.subarray(BANDS - own, 2 * BANDS - own));
    else table.fill(1);
    table[0] = 0;
    let chosen = this.#scanner.highest(guesses, workspace.bands, count, this.#seen);
    if (chosen.length > 2 * count) {
      chosen = chosen.sort((a, b) => sums[b] - sums[a] || keys[a] - keys[b]).subarray(0, count);
    }
    this.#comparer.associate(chosen, (passage, forward, backward) => {
      this.#seen.push(passage);
      if (forward === 0) return;
      const ratio = Math.log(bulks[passage] / queries.bulks[query]);
      const association = (forward + backward) / 2;
      const penalty = LENGTH_PENALTY * Math.min(1, Math.abs(ratio));
      this.#alike.offer(passage, association - penalty, association);
      if (ratio <= LONGER) return;
      const brevity = brevityOf(lengthOf(corpus.passages, passage));
      this.#answers.offer(passage, forward - BREVITY_PENALTY * brevity);
    });
  }

  #hasClearWinner(): boolean {
    const { values, count } = this.#alike;
    if (count < Math.max(this.input.lists.length, CLEAR.rivals + 1)) return false;
    let rivals = 0;
    for (let rank = 1; rank <= CLEAR.rivals; rank++) rivals += values[rank];
    return values[0] - rivals / CLEAR.rivals >= CLEAR.lead;
  }

  #unjudged(): Verdict[] {
    const { passages, values, extras, count } = this.#alike;
    return Array.from({ length: count }, (_, at) => ({
      passage: passages[at],
      merit: values[at],
      score: extras[at],
      isAnswer: false,
    }));
  }

  #judgeBest(query: number): Verdict[] {
    const { lists, twins, corpus, top } = this.input;
    const [alike, answers] = [this.#alike, this.#answers];
    const fewest = Math.max(top, CLEAR.rivals + 1);
    const leastAnswer = Math.max(
      answers.values[0] - JUDGED.reach,
      alike.values[0] - JUDGED.answerBehindAlike,
    );
    const chosen = new Set([
      ...alike.leaders(fewest, lists.length, alike.values[0] - JUDGED.reach),
      ...answers.leaders(0, Math.max(top, JUDGED.answers), leastAnswer),
    ]);
    if (twins[query] >= 0) chosen.add(twins[query]);
    const verdicts: Verdict[] = [];
    this.#comparer.compare([...chosen], (comparison) => {
      const verdict = this.#judge.judge(comparison);
      if (verdict) verdicts.push(verdict);
    });
    const twin = verdicts.find(({ passage }) => passage === twins[query]);
    for (const { merit, passage } of verdicts) {
      if (twin && passage !== twin.passage) twin.merit = Math.max(twin.merit, merit + 1e-6);
    }
    const { keys } = corpus.passages;
    return verdicts.sort((a, b) => b.merit - a.merit || keys[a.passage] - keys[b.passage]);
  }

  #write(query: number, verdicts: readonly Verdict[]): void {
    const { length, counts, passages, merits, scores, answers } = this.input.lists;
    counts[query] = Math.min(length, verdicts.length);
    for (let rank = 0, at = query * length; rank < counts[query]; rank++, at++) {
      passages[at] = verdicts[rank].passage;
      merits[at] = verdicts[rank].merit;
      scores[at] = verdicts[rank].score;
      answers[at] = Number(verdicts[rank].isAnswer);
    }
  }
}

/** Cell `BANDS + d` is for a passage that is `d` bands longer than the query. */
function tabulate({ bonus }: Look): Uint8Array {
  return new Uint8Array(2 * BANDS).map((_, at) => bonus((at - BANDS) * BAND_STEP));
}
