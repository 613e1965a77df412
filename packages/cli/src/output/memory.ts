import { writeTranslations } from "@clsts/formats";
import type { LeftOut } from "@clsts/text";
import { cleanMemory } from "@clsts/text/internal";
import { counted, integer } from "./figures.js";
import { inform } from "./messages.js";

export interface MemoryFlags {
  keepAll?: boolean;
  copies?: boolean;
}

const REASONS = { wordless: "with no words", untranslated: "untranslated", repeated: "repeated" };

/** The chunks of a TMX file, clean unless the flags say otherwise. */
export function memoryChunks(
  units: { source: string; target: string; score?: number }[],
  [from, to]: string[],
  { keepAll, copies }: MemoryFlags,
): Iterable<string> {
  const options = { format: "tmx", from, to } as const;
  if (keepAll) return writeTranslations(units, options);
  const { kept, leftOut } = cleanMemory(units, ({ source, target }) => [source, target], {
    copies,
  });
  reportLeftOut(leftOut);
  return writeTranslations(kept, options);
}

export function reportLeftOut(leftOut: LeftOut): void {
  const reasons = (Object.keys(REASONS) as (keyof LeftOut)[]).filter((key) => leftOut[key] > 0);
  if (reasons.length === 0) return;
  const total = reasons.reduce((sum, key) => sum + leftOut[key], 0);
  const counts = reasons.map((key) => `${integer(leftOut[key])} ${REASONS[key]}`).join(", ");
  inform(`Left out ${counted(total, "pair")}: ${counts}. --keep-all keeps them.`);
}
