import type { Difference } from "clsts";
import type { Pair } from "../protocol.js";
import type { ScorerName } from "./scorers.js";

export type Position = [x: number, y: number, z: number];

export interface Sentence {
  text: string;
  /** It is detected unless it was chosen. */
  language?: string;
}

export interface Question {
  sentences: Pair<Sentence>;
  scorer: ScorerName;
}

export interface ShownWord {
  text: string;
  /** Whether the pack has it. */
  known: boolean;
  /** Within the unit ball, or `null` for a word with no vector. */
  position: Position | null;
}

export interface ShownLink {
  /** Indices into the shown words. */
  ends: Pair<number>;
  similarity: number;
  weight: number;
}

export interface Analysis {
  question: Question;
  score: number | null;
  /** What each text was read as, or `null` if no pack fits it. */
  languages: Pair<string | null>;
  /** What the library says of a text that is not in its chosen language, or has no pack. */
  warnings: string[];
  coverage: Pair<number>;
  /** Of the whole texts. `words` may hold only their beginnings. */
  wordCounts: Pair<number>;
  words: Pair<ShownWord[]>;
  links: ShownLink[];
  differences: Difference[];
  /** Whether one of them is a negation, an opposite, a number or a unit. */
  contradicts: boolean;
  /** A row for each shown source word. */
  similarities: number[][];
  /** The share of the words' variance that their positions keep. */
  keptVariance: number;
}
