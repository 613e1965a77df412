/** Two texts that seem to translate each other. */
export interface MinedPair {
  /** Places in the two lists, from 0. */
  source: number;
  target: number;
  /** What the scorer gives the pair. */
  score: number;
  /** The pair's lead over both texts' other partners. Absent under a plain threshold. */
  margin?: number;
  /** The estimated chance, from 0 to 1, that it is a translation. Absent under a plain threshold. */
  confidence?: number;
}
