import type { Side } from "@clsts/languages/node";
import type { Encoder } from "@clsts/scorers";
import type { RatedPair } from "./paper-a/measure.js";

/** What the experiments borrow from their caller, so that they read and speak as its other commands do. */
export interface Workbench {
  warn(message: string): void;
  inform(message: string): void;
  showProgress(label: string): (done: number, total?: number) => void;
  /** A table of two texts and a gold score. */
  readRatedPairs(path: string): Promise<RatedPair[]>;
  /** Two files in which line N translates line N. */
  readParallel(paths: [string, string]): Promise<Side[]>;
  /** The preset of `@clsts/neural` that was exported to a subfolder of `folder`. */
  openTransformer(preset: string, folder: string): Promise<Encoder>;
}
