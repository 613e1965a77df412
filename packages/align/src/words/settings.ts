/** Chosen by coordinate descent on model-labelled links for FLORES dev in es, it and ru. */
export const SETTINGS = {
  /** How fast the odds of a link grow with similarity. */
  sharpness: 14,
  /** The similarity at which a link is as likely as none. */
  neutral: 0.2,
  /** The share of its gap to the best similarity in its row and column that a cell loses. */
  rivalry: 0.3,
  /** Words that weigh less are articles, prepositions and the like. */
  lightWeight: 10,
  /** Added between two light words, whose vectors are damped. */
  lightBonus: 0.1,
  /** Taken off between a light word and another. */
  mixedPenalty: 0.05,
  /** Between a mark and the same mark, and between different marks. */
  sameMark: 0.7,
  otherMark: 0.25,
  /** The weights of moves, against 1 for a step to the next word. */
  stay: 0.3,
  back: 0.2,
  skip: 0.3,
  decay: 0.5,
  leap: 0.02,
  unlinked: 0.3,
  /** The mean of the two directions' probabilities that a link needs. */
  threshold: 0.45,
  /** The probability that it needs in the less sure direction. */
  agreement: 0,
};
