/** The passages with the highest values so far, best first. Ties go by `keys`, not by arrival. */
export class BestList {
  count = 0;
  readonly passages: Int32Array;
  readonly values: Float64Array;
  /** A second figure for each, which plays no part in the order. */
  readonly extras: Float64Array;

  constructor(
    length: number,
    private readonly keys: Int32Array,
  ) {
    this.passages = new Int32Array(length);
    this.values = new Float64Array(length);
    this.extras = new Float64Array(length);
  }

  offer(passage: number, value: number, extra = 0): void {
    const { passages, values, extras, keys } = this;
    let at = this.count;
    for (; at > 0; at--) {
      if ((value - values[at - 1] || keys[passage] - keys[passages[at - 1]]) <= 0) break;
      if (at === passages.length) continue;
      passages[at] = passages[at - 1];
      values[at] = values[at - 1];
      extras[at] = extras[at - 1];
    }
    if (at === passages.length) return;
    passages[at] = passage;
    values[at] = value;
    extras[at] = extra;
    if (this.count < passages.length) this.count++;
  }

  /** The first `fewest`, and any more up to `most` whose value reaches `least`. */
  leaders(fewest: number, most: number, least: number): number[] {
    const leaders: number[] = [];
    for (let at = 0; at < this.count; at++) {
      if (at >= fewest && (at >= most || this.values[at] < least)) break;
      leaders.push(this.passages[at]);
    }
    return leaders;
  }
}
