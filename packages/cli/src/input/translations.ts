import { readTranslations, type TranslationFile } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { inputError } from "../errors.js";
import type { InputFlags } from "../options.js";
import { warn } from "../output/messages.js";
import type { Pairs } from "./pairs.js";

const BATCH_LENGTH = 1000;

export interface TranslationInputFlags extends InputFlags {
  from?: string;
  to?: string;
}

/** Whether the name is that of a bilingual file other than a table. */
export function hasTranslationName(path: string): boolean {
  return /\.(tmx|xlf|xliff|pot?|jsonl|ndjson)(\.gz)?$/i.test(path);
}

/** Reads a bilingual file. `name` is what messages call it. */
export async function openTranslations(
  path: string,
  { from, to, encoding, columns, delimiter, header }: TranslationInputFlags,
): Promise<TranslationFile & { name: string }> {
  const source = openSource(path);
  const options = { from, to, encoding, columns, delimiter, header, onWarning: warn };
  return { ...(await readTranslations(source, options)), name: source.name };
}

/** The translated units of a bilingual file, for a command whose languages may be paths of packs. */
export async function readTranslatedPairs(
  path: string,
  flags: TranslationInputFlags,
): Promise<Pairs> {
  const [from, to] = [flags.from, flags.to].map((value) =>
    /[./\\]/.test(value ?? "") ? undefined : value,
  );
  const { name, units } = await openTranslations(path, { ...flags, from, to });
  const pairs = units.flatMap(({ line, source, target }) =>
    target === undefined ? [] : [{ line, source, target }],
  );
  if (pairs.length === 0) throw inputError("CLSTS_EMPTY_FILE", `${name} has no translated units.`);
  function* batches() {
    for (let at = 0; at < pairs.length; at += BATCH_LENGTH)
      yield pairs.slice(at, at + BATCH_LENGTH);
  }
  return { name, batches: batches() };
}
