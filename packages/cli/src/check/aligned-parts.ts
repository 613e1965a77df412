// Two parallel texts have no bytes in common to copy, so `--keep` writes their pairs anew.
import { extname } from "node:path";
import { type TranslationFormat, writeTranslations } from "@clsts/formats";
import type { Pair } from "../input/pairs.js";
import type { Part } from "./catalogues.js";

const PAIR_FORMATS = new Map<string, TranslationFormat>([
  [".tmx", "tmx"],
  [".xlf", "xliff"],
  [".xliff", "xliff"],
  [".po", "po"],
  [".csv", "csv"],
  [".jsonl", "jsonl"],
]);

/** The formats that can be written a part at a time, and the lines of their headers. */
const HEADER_LINES: Partial<Record<TranslationFormat, number>> = { tsv: 1, csv: 1, jsonl: 0 };

/** The parts' content is in the format of `keep`, and has to be asked for in their order. */
export async function* alignedParts(
  batches: AsyncIterable<Pair[]>,
  keep = "",
): AsyncGenerator<Part> {
  const format = PAIR_FORMATS.get(extname(keep).toLowerCase()) ?? "tsv";
  const headerLines = HEADER_LINES[format];
  const held: Pair[][] = [];
  let hasStarted = false;
  for await (const entries of batches) {
    yield {
      entries,
      without(failed, languages) {
        const passed = entries.filter((entry) => !failed.has(entry));
        if (headerLines === undefined) {
          held.push(passed);
          return [];
        }
        const lines = [...writeTranslations(passed, { format, ...languages })];
        const skipped = hasStarted ? headerLines : 0;
        hasStarted = true;
        return lines.slice(skipped);
      },
    };
  }
  yield {
    entries: [],
    without: (_, languages) =>
      hasStarted ? [] : writeTranslations(held.flat(), { format, ...languages }),
  };
}
