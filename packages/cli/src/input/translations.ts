import { inputError } from "@clsts/errors";
import { streamTranslations } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { type InputFlags, readingOptions } from "../options/input.js";
import type { Pairs } from "./pairs.js";

/** Whether the name is that of a bilingual file other than a table. */
export function hasTranslationName(path: string): boolean {
  return /\.(tmx|xlf|\w*xliff|pot?|ts|xcstrings|jsonl|ndjson)(\.gz)?$/i.test(path);
}

/** The translated units of a bilingual file. */
export async function readTranslatedPairs(path: string, flags: InputFlags): Promise<Pairs> {
  const source = openSource(path);
  const { name } = source;
  const { parts } = await streamTranslations(source, readingOptions(flags));
  async function* batches() {
    let isEmpty = true;
    for await (const { units } of parts) {
      const pairs = units.flatMap(({ line, source, target }) =>
        target === undefined ? [] : [{ line, source, target }],
      );
      if (pairs.length === 0) continue;
      isEmpty = false;
      yield pairs;
    }
    if (isEmpty) throw inputError("CLSTS_EMPTY_FILE", `${name} has no translated units.`);
  }
  return { name, batches: batches() };
}
