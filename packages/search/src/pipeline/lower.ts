// A scorer that only lowers `weighted` need not see every candidate. One that is behind enough
// others, after those have been lowered, stays behind whatever it would lose. So it also changes
// nothing to lower a candidate that turns out not to matter.
import type { Control } from "@clsts/kernels";
import { singleThread } from "@clsts/kernels/internal";
import type { EncodedText, FromWeighted } from "@clsts/scorers";
import type { Asks } from "./asks.js";
import type { Candidates } from "./candidates.js";
import { NEIGHBORHOOD } from "./gather.js";
import type { Ranking } from "./ranking.js";
import { Reach, type Scope } from "./scope.js";

/** This many queries are settled at a time, and about this many of the texts that they found are held. */
const BLOCK = 1024;
const HELD = 2 ** 16;

const PAIRS_PER_STEP = 64;

/**
 * The share of its score that a certain contradiction takes from a merit. It puts a contradiction
 * behind the translation, and yet a false alarm seldom costs a translation its lead. What else
 * lowers a score is no use to the order, which lost accuracy by it on MASSIVE's tuning lines.
 */
const CONTRADICTION_COST = 0.25;

/** An answer says more than its question, and may well say "not", so it is left as it is. */
export class Lowering {
  readonly #texts = new Map<number, EncodedText | undefined>();

  constructor(
    private readonly lower: NonNullable<FromWeighted["lower"]>,
    private readonly scope: Scope,
    private readonly asks: Asks,
    private readonly candidates: Candidates,
    private readonly signal?: AbortSignal,
  ) {}

  /** Hears the scorer on these candidates. Their scores and merits stay as they are. */
  async ask(rows: readonly number[]): Promise<void> {
    await this.#recall(rows);
    const step = (index: number): void => {
      const end = Math.min(rows.length, (index + 1) * PAIRS_PER_STEP);
      for (let at = index * PAIRS_PER_STEP; at < end; at++) this.#askOne(rows[at]);
    };
    const count = Math.ceil(rows.length / PAIRS_PER_STEP);
    await singleThread.run({ signal: this.signal, count, step, task: "lower", input: null });
  }

  /** Lowers all the candidates on which each query's best `top` entries and their margins rest. */
  async settle(ranking: Ranking, top: number, { onProgress }: Control): Promise<void> {
    const count = this.asks.pieceStarts.length - 1;
    const reach = new Reach(this.scope, top);
    for (let row = 0; row < this.candidates.count; row++) this.#apply(row);
    for (let first = 0; first < count; first += BLOCK) {
      const length = Math.min(BLOCK, count - first);
      for (let open = Array.from({ length }, (_, at) => first + at); open.length > 0; ) {
        const waiting: number[] = [];
        open = open.filter((query) => this.#addWaiting(waiting, ranking, query, reach));
        await this.ask(waiting);
        for (const row of waiting) this.#apply(row);
      }
      onProgress?.(first + length, count);
    }
  }

  /** Adds a query's leaders that are not lowered yet, and tells whether there were any. */
  #addWaiting(waiting: number[], ranking: Ranking, query: number, reach: Reach): boolean {
    const { rows, starts, ends } = ranking;
    const { parts, answers, lowered } = this.candidates;
    const before = waiting.length;
    const pieces = ranking.piecesOf(query);
    for (const piece of pieces) {
      ranking.sort(piece);
      reach.clear();
      for (let at = starts[piece]; at < ends[piece]; at++) {
        // A long query finds an entry by a mean over its passages, in which every candidate counts.
        if (pieces.length === 1 && at >= starts[piece] + NEIGHBORHOOD && reach.isEnough) break;
        const row = rows[at];
        reach.add(parts[row]);
        if (answers[row] === 0 && Number.isNaN(lowered[row])) waiting.push(row);
      }
    }
    return waiting.length > before;
  }

  async #recall(rows: readonly number[]): Promise<void> {
    const texts = this.#texts;
    if (texts.size > HELD) texts.clear();
    const unread: number[] = [];
    for (const row of rows) {
      const part = this.candidates.parts[row];
      if (texts.has(part)) continue;
      texts.set(part, undefined);
      unread.push(part);
    }
    const recalled = await this.scope.recall(unread);
    for (let at = 0; at < unread.length; at++) texts.set(unread[at], recalled[at]);
  }

  #askOne(row: number): void {
    const { askers, parts, scores, lowered, contradictions } = this.candidates;
    const text = this.#texts.get(parts[row]);
    const verdict = text && this.lower(scores[row], this.asks.list[askers[row]].text, text);
    lowered[row] = verdict ? verdict.score : scores[row];
    contradictions[row] = verdict ? verdict.contradiction : 0;
  }

  #apply(row: number): void {
    const { scores, merits, standings, lowered, contradictions } = this.candidates;
    if (Number.isNaN(lowered[row])) return;
    merits[row] -= CONTRADICTION_COST * contradictions[row] * Math.max(0, scores[row]);
    standings[row] = merits[row];
    scores[row] = lowered[row];
  }
}
