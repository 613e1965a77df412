import { grow } from "../layout/columns.js";

/** The passages that a search's asks found, one a row. */
export class Candidates {
  count = 0;
  /** The place of its ask among those of all the queries. */
  askers: Int32Array;
  /** Where it stands: the first of its copies that may be found. */
  parts: Int32Array;
  /** NaN if the scorer gives it none, which rules it out. */
  scores: Float64Array;
  /** What the order goes by. */
  merits: Float64Array;
  /** Its standing on the shortlist, from which margins come. NaN in an exact search. */
  standings: Float64Array;
  /** 1 for a longer text that is about the query, and does not say the same. */
  answers: Uint8Array;
  /** The score that the scorer lowers it to, or NaN until it has been asked. */
  lowered: Float64Array;
  /** How certain it is to contradict the query, if the scorer has said. */
  contradictions: Float64Array;

  constructor(room: number) {
    this.askers = new Int32Array(room);
    this.parts = new Int32Array(room);
    this.scores = new Float64Array(room);
    this.merits = new Float64Array(room);
    this.standings = new Float64Array(room);
    this.answers = new Uint8Array(room);
    this.lowered = new Float64Array(room);
    this.contradictions = new Float64Array(room);
  }

  /** Returns its row. */
  add(asker: number, part: number, score: number, merit: number, standing: number): number {
    const row = this.count++;
    if (row === this.parts.length) grow(this, COLUMNS);
    this.askers[row] = asker;
    this.parts[row] = part;
    this.scores[row] = score;
    this.merits[row] = merit;
    this.standings[row] = standing;
    this.lowered[row] = Number.NaN;
    return row;
  }
}

// biome-ignore format: one list
const COLUMNS = ["askers", "parts", "scores", "merits", "standings", "answers", "lowered", "contradictions"] as const;
