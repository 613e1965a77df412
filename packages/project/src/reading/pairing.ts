import type { CheckOptions, Entry, Problem } from "@clsts/check";

export interface FileEntry extends Entry {
  readonly id?: string;
  readonly fuzzy?: boolean;
  /** Absent for a key that the file lacks. */
  readonly line?: number;
}

/** A finding that reading brings to light, and that needs no look at the texts. */
export interface Remark {
  entry: FileEntry;
  problem: Problem;
  reason: string;
}

/** One translation, paired with its source. */
export interface Pairing extends Pick<CheckOptions, "format" | "pluralForms"> {
  /** What findings call the file. */
  name: string;
  /** The languages that the file or its path declares. */
  from?: string;
  to?: string;
  /** Together they are the whole file. Can be read once. */
  parts: AsyncIterable<Part> | Iterable<Part>;
  remarks?: Remark[];
}

export interface Part {
  entries: readonly FileEntry[];
  /** Its content, without the `failed` entries. */
  without(failed: ReadonlySet<FileEntry>, languages: Tags): Iterable<string | Uint8Array>;
}

export type Tags = { from: string; to: string };
