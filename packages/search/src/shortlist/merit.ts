// The weights come from softmax regression over each query's candidates, with the right one as the
// label: Newton's method with a ridge of 0.05, adding one kind of evidence at a time while the loss
// fell. They were then scaled to about the range of a score. The data were the tuning sets:
// translations among TED, EMEA, JRC, MASSIVE and STS-B lines, and XQuAD's questions and keywords.

/** That a passage says what the query says. Means are over both texts' words, by their roots. */
export interface SameEvidence {
  /** The similarity of words that are paired one to one. */
  readonly paired: number;
  /** Each word's best similarity, less for one that stands elsewhere in its text. */
  readonly ordered: number;
  /** How many words have any counterpart, small ones counting in full. */
  readonly covered: number;
  /**
   * What the query lacks of the passage, by how rare it is in the corpus. Rare words are matched
   * poorly even in a translation, while a passage of common words is fairly close to everything.
   */
  readonly excused: number;
  /** The difference in length, by words' roots and by letters. */
  readonly bulk: number;
  readonly letters: number;
  /** Only one of the two has a question mark, and how many other marks only one has. */
  readonly question: number;
  readonly marks: number;
}

/** That a longer passage is about the query. Means are over the query's words, by their weights. */
export interface AnswerEvidence {
  /** Each word's best similarity: anywhere, within one window, and by the rarity of what it found. */
  readonly found: number;
  readonly together: number;
  readonly rare: number;
  /** Neighbouring words that find neighbours. */
  readonly phrases: number;
  /** The cosine of the pooled vectors. */
  readonly topic: number;
  /** `found` again if the two share a language, where words match more closely whatever the topic. */
  readonly sameLanguage: number;
  /** By how much the passage falls short of a paragraph, as a log. */
  readonly brevity: number;
}

export function sameMerit(evidence: SameEvidence): number {
  return (
    0.63 * evidence.paired +
    0.245 * evidence.ordered +
    0.36 * evidence.covered +
    0.15 * evidence.excused -
    0.042 * evidence.bulk -
    0.05 * evidence.letters -
    0.105 * evidence.question -
    0.04 * evidence.marks
  );
}

export function answerMerit(evidence: AnswerEvidence): number {
  return (
    0.065 +
    0.087 * evidence.found +
    0.252 * evidence.together +
    0.154 * evidence.rare +
    0.136 * evidence.phrases +
    0.211 * evidence.topic -
    0.097 * evidence.sameLanguage -
    0.065 * evidence.brevity
  );
}
