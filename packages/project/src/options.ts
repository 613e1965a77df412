import type { Problem } from "@clsts/check";
import type { TableOptions } from "@clsts/formats";
import type { Encoder, Scorer } from "@clsts/scorers";
import type { Pairing } from "./reading/pairing.js";

export interface ProjectOptions {
  /** The original of files that have one language each, or its folder. By default the layout tells. */
  source?: string;
  /** The source language. */
  from?: string;
  /** In a folder, the only language to check. For a file that is named, the language that it is in. */
  to?: string;
  /** The configuration file. By default, the nearest `clsts.config.json` in or above the paths. */
  config?: string;
  /** A branch, tag or commit. Only the entries that have changed since are reported. */
  since?: string;
  /** A file of keys, source texts or JSON records not to report, one a line. */
  ignore?: string;
  /** Problems not to report. */
  skip?: readonly Problem[];
  /** A CSV, TSV or TBX file of terms and their translations. */
  glossary?: string;
  /** Whether warnings fail the check too. */
  strict?: boolean;
  /** Of the files that are not in UTF-8 and do not say so. */
  encoding?: string;
  /** Adds its `secondOpinion` to each finding about meaning. */
  scorer?: Scorer;
  /** The most threads that check a long corpus, the calling one included. By default 2, while memory allows. */
  threads?: number;
  signal?: AbortSignal;
  onWarning?: (message: string) => void;
  /** `done` counts the entries of `file`. */
  onProgress?: (file: string, done: number) => void;
}

/** Takes the content of a file, less the entries that have errors. */
export interface CleanCopy {
  /** Waits for the file to take the content. */
  write(content: Iterable<string | Uint8Array>): Promise<void>;
  finish(): Promise<void>;
  /** Does nothing to a finished copy. */
  abandon(): Promise<void>;
}

/** What the command line adds. */
export interface RunOptions
  extends ProjectOptions,
    Pick<TableOptions, "columns" | "delimiter" | "header"> {
  /** In place of the shipped packs. */
  encoders?: readonly [source?: Encoder, target?: Encoder];
  /** In place of this package's own. It serves `openCorpusCheck`. */
  workerScript?: URL;
  /** Gives this thread's queue of pairs a helper thread, and says whether it now has one. */
  useHelper?: () => boolean;
  /** For a check of one file. */
  openCopy?: () => CleanCopy;
  /** Reads two texts that are parallel by line. */
  readParallel?: (source: string, target: string) => Pairing["parts"];
}
