import type { Control } from "@clsts/kernels";

/** `onProgress` counts the bytes of a file, or the rows of a folder. `total` is 0 if it is unknown. */
export interface ReadVectorsOptions extends Control {
  /** Stops after keeping this many words. */
  limit?: number;
  /** Keeps the words for which this is true. It is called in the file's order. */
  filter?: (word: string) => boolean;
  /** For files that store no words: one for each row of an npy matrix, or any words for floret. */
  words?: readonly string[];
  /** A WHATWG label such as `windows-1251`, for a text file that is not UTF-8. */
  encoding?: string;
  /** Hears of rows that were left out, and of a header that disagrees with the rows. */
  onWarning?: (message: string) => void;
}

export function warnOfUnusedWords(name: string, { words, onWarning }: ReadVectorsOptions): void {
  if (words) onWarning?.(`${name} has words of its own, so the word list is not used.`);
}
