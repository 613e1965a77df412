// What the page and its worker say to each other.
import type { Difference } from "@clsts/scorers";
import type { Language, ScorerName } from "./choices.js";

export type Pair<Value> = [source: Value, target: Value];
export type Position = [x: number, y: number, z: number];

export interface Sentence {
  text: string;
  language: Language;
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
  coverage: Pair<number>;
  /** Of the whole texts. `words` may hold only their beginnings. */
  wordCounts: Pair<number>;
  words: Pair<ShownWord[]>;
  links: ShownLink[];
  differences: Difference[];
  /** A row for each shown source word. */
  similarities: number[][];
  /** The share of the words' variance that their positions keep. */
  keptVariance: number;
}

export interface Failure {
  message: string;
  /** Whether the same question may succeed if it is asked again. */
  transient: boolean;
}

export interface Request {
  id: number;
  question: Question;
}

export type Reply =
  | { kind: "download"; language: Language; share: number }
  | { kind: "download-ended"; language: Language }
  | { kind: "analysis"; id: number; analysis: Analysis }
  | { kind: "failure"; id: number; failure: Failure };
