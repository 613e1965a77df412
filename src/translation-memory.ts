import { writeTranslations } from "@clsts/formats";
import type { LeftOut } from "@clsts/text";
import { cleanMemory } from "@clsts/text/internal";
import { assertOptions, typeError, wrongType } from "./arguments.js";

export interface TranslationMemoryOptions {
  /** The language tags of the two sides. */
  from: string;
  to: string;
  /** Also writes the pairs that have no words, are untranslated or repeat an earlier one. */
  keepAll?: boolean;
}

/** A group from `align` is one. */
export interface MemoryPair {
  sourceText: string;
  targetText: string;
  score?: number | null;
}

/**
 * A TMX file of the pairs that have both sides, as the commands `align` and `mine` write it.
 *
 * @example
 * const { tmx, leftOut } = translationMemory(await align(german, english), { from: "de", to: "en" });
 */
export function translationMemory(
  pairs: readonly MemoryPair[],
  options: TranslationMemoryOptions,
): { tmx: string; leftOut: LeftOut } {
  assertOptions(options, { from: true, to: true, keepAll: true });
  const { from, to, keepAll } = options;
  if (typeof from !== "string" || typeof to !== "string") {
    throw typeError("CLSTS_INVALID_OPTION", "from and to must be language tags.");
  }
  if (!Array.isArray(pairs) || !pairs.every(isPair)) {
    throw wrongType("The pairs", "an array of objects with a sourceText and a targetText");
  }
  const units = pairs
    .filter(({ sourceText, targetText }) => sourceText !== "" && targetText !== "")
    .map((pair) => ({
      source: pair.sourceText,
      target: pair.targetText,
      score: pair.score ?? undefined,
    }));
  const { kept, leftOut } = cleanMemory(keepAll ? [] : units, ({ source, target }) => [
    source,
    target,
  ]);
  const tmx = [...writeTranslations(keepAll ? units : kept, { format: "tmx", from, to })].join("");
  return { tmx, leftOut };
}

function isPair(pair: Partial<MemoryPair> | undefined): boolean {
  return typeof pair?.sourceText === "string" && typeof pair.targetText === "string";
}
