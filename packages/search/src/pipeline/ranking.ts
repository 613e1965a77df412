import type { Asks } from "./asks.js";
import type { Candidates } from "./candidates.js";

/** Up to this many rows are sorted by insertion, which is quickest where most are in order. */
const FEW = 32;

/**
 * Each piece's candidates, best first: piece `p` has `rows[starts[p]]` up to `ends[p]`. A passage
 * keeps only its best reading, as a worse one may be blind to the query's negation.
 */
export class Ranking {
  readonly rows: Int32Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;

  constructor(
    readonly asks: Asks,
    readonly candidates: Candidates,
  ) {
    const { count, askers, scores } = candidates;
    const pieces = asks.pieceStarts[asks.pieceStarts.length - 1];
    const starts = new Int32Array(pieces + 1);
    for (let row = 0; row < count; row++) starts[asks.pieces[askers[row]] + 1]++;
    for (let piece = 0; piece < pieces; piece++) starts[piece + 1] += starts[piece];
    this.rows = new Int32Array(count);
    this.starts = starts;
    this.ends = starts.slice(0, pieces);
    for (let row = 0; row < count; row++) {
      if (!Number.isNaN(scores[row])) this.rows[this.ends[asks.pieces[askers[row]]]++] = row;
    }
    for (let piece = 0; piece < pieces; piece++) this.sort(piece);
    for (let asker = 1; asker < asks.list.length; asker++) {
      if (asks.pieces[asker] === asks.pieces[asker - 1]) this.#dropRepeats(asks.pieces[asker]);
    }
  }

  /** Puts a piece in order again, after merits have changed. Ties go to the earlier part. */
  sort(piece: number): void {
    const { rows } = this;
    const first = this.starts[piece];
    const end = this.ends[piece];
    if (end - first > FEW) {
      rows.subarray(first, end).sort((a, b) => this.#compare(a, b));
      return;
    }
    for (let next = first + 1; next < end; next++) {
      const row = rows[next];
      let at = next;
      for (; at > first && this.#compare(row, rows[at - 1]) < 0; at--) rows[at] = rows[at - 1];
      rows[at] = row;
    }
  }

  /** A query's pieces that have any candidate. */
  piecesOf(query: number): number[] {
    const { pieceStarts } = this.asks;
    const pieces: number[] = [];
    for (let piece = pieceStarts[query]; piece < pieceStarts[query + 1]; piece++) {
      if (this.ends[piece] > this.starts[piece]) pieces.push(piece);
    }
    return pieces;
  }

  #compare(a: number, b: number): number {
    const { merits, parts, askers } = this.candidates;
    return merits[b] - merits[a] || parts[a] - parts[b] || askers[a] - askers[b];
  }

  #dropRepeats(piece: number): void {
    const seen = new Set<number>();
    let end = this.starts[piece];
    for (const row of this.rows.subarray(end, this.ends[piece])) {
      if (!seen.has(this.candidates.parts[row])) this.rows[end++] = row;
      seen.add(this.candidates.parts[row]);
    }
    this.ends[piece] = end;
  }
}
