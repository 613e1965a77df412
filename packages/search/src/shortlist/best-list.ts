/** The passages with the highest merits so far, best first. Ties go by `keys`, not by arrival. */
export class BestList {
  count = 0;
  readonly passages: Int32Array;
  readonly merits: Float64Array;
  /** These play no part in the order. */
  readonly scores: Float64Array;
  readonly answers: Uint8Array;

  constructor(
    length: number,
    private readonly keys: Int32Array,
  ) {
    this.passages = new Int32Array(length);
    this.merits = new Float64Array(length);
    this.scores = new Float64Array(length);
    this.answers = new Uint8Array(length);
  }

  offer(passage: number, merit: number, score: number, isAnswer: boolean): void {
    const { passages, merits, scores, answers, keys } = this;
    let at = this.count;
    for (; at > 0; at--) {
      if ((merit - merits[at - 1] || keys[passage] - keys[passages[at - 1]]) <= 0) break;
      if (at === passages.length) continue;
      passages[at] = passages[at - 1];
      merits[at] = merits[at - 1];
      scores[at] = scores[at - 1];
      answers[at] = answers[at - 1];
    }
    if (at === passages.length) return;
    passages[at] = passage;
    merits[at] = merit;
    scores[at] = score;
    answers[at] = isAnswer ? 1 : 0;
    if (this.count < passages.length) this.count++;
  }

  /** How many lead it: the first `fewest`, and any more up to `most` whose merit reaches `least`. */
  leaders(fewest: number, most: number, least: number): number {
    let count = Math.min(fewest, this.count);
    while (count < Math.min(most, this.count) && this.merits[count] >= least) count++;
    return count;
  }
}
