import type { TranslationFormat } from "@clsts/formats";
import { GZIP_ENDING } from "./gzip.js";

const BY_ENDING: [RegExp, TranslationFormat][] = [
  [/\.tmx$/i, "tmx"],
  [/\.(xlf|xliff)$/i, "xliff"],
  [/\.pot?$/i, "po"],
  [/\.csv$/i, "csv"],
  [/\.tsv$/i, "tsv"],
  [/\.(jsonl|ndjson)$/i, "jsonl"],
];

export function formatOfName(path: string): TranslationFormat | undefined {
  return BY_ENDING.find(([ending]) => ending.test(path.replace(GZIP_ENDING, "")))?.[1];
}
