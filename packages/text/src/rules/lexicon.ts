// What the cutting rules work with.

/** A pack's words, as far as cutting needs them. */
export interface Lexicon {
  fold(word: string): string;
  /** A folded word's place by frequency, from 0, or -1 if it is not listed. */
  rankOf(form: string): number;
  /** False only if no listed word starts with these folded letters. */
  mayBegin(letters: string): boolean;
}

/** A word of a text or of a run, by its UTF-16 offsets there, and the key to look it up by. */
export interface Piece {
  readonly start: number;
  readonly end: number;
  readonly form: string;
}

/** A cutting rule. Whatever it does not claim is cut by `tokenize`. */
export interface Cut {
  /** Finds the runs of text that `split` cuts. It is global, and takes linear time. */
  readonly runs?: RegExp;
  readonly split?: (run: string, lexicon: Lexicon) => Piece[];
  /** The key that two words would have as one, if only spaces part them. */
  readonly join?: (first: string, second: string) => string | undefined;
}
