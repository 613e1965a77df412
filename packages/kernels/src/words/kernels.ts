/** The kernels of the word table, which work at the fixed addresses of `layout.ts`. */
export interface WordKernels {
  /** The cosine of two entries' sets of trigrams as a float32, or 0 unless it is over `least`. */
  likeness(first: number, second: number, least: number): number;

  /** Raises each of the `PRODUCTS` of `SOURCE` and `TARGET` to the `likeness` of its two entries. */
  raiseToSpelling(rows: number, columns: number, least: number): void;

  /**
   * A layer of a network: float32 `out = max(least, scales × (weights · input) + biases)`. The
   * weights are `rows` rows of `depth` signed bytes, and the float32 scales and then the biases
   * follow them. `rows` is a multiple of 4, and `depth` one of 16 up to `WIDEST_LAYER`. The input is
   * rounded to 16 bits.
   */
  layer(
    out: number,
    weights: number,
    rows: number,
    input: number,
    depth: number,
    least: number,
  ): void;

  /** The product of two entries' topics, less that of their polarities. */
  opposition(first: number, second: number): number;

  /**
   * Writes two figures of `SOURCE` and `TARGET` to `SURVEY`, from `CLOSEST` as `closestWords`
   * gives it:
   *
   * 1. The mean over both texts of share × salience × what a word's closest lacks of `present`.
   * 2. The cosine of the texts' gists, which are weighted sums. It is NaN if either is zero.
   */
  survey(rows: number, columns: number, present: number): void;

  /**
   * The sum of share × similarity × chance of contrast over the links in `SOLVER` between salient
   * entries. With d the squared distance of two contrasts past their first numbers, the odds of one
   * are (eᵈ − 1) × exp(`base` + `slope` × similarity + those first numbers).
   */
  weighContrasts(rows: number, columns: number, base: number, slope: number): number;
}
