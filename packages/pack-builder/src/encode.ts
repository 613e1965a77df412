import { createHash } from "node:crypto";
import { writePack } from "@clsts/vectors";
import { buildError } from "./errors.js";
import { PACK_LICENCE } from "./licence.js";
import type { Language } from "./sources.js";

const MOST_BYTES = 5_000_000;

/**
 * The pack of each language, by its tag. The space is named after the vectors of the pivot, which
 * is the first, so packs from builds that differ refuse to mix.
 */
export function encodePacks(languages: readonly Language[]): Map<string, Uint8Array> {
  const digest = createHash("sha256").update(languages[0].table.vectors.data).digest("hex");
  const space = `clsts-${digest.slice(0, 12)}`;
  const packs = new Map<string, Uint8Array>();
  for (const { tag, table, sources } of languages) {
    const bytes = writePack(table, { language: tag, space, licence: PACK_LICENCE, sources });
    if (bytes.length > MOST_BYTES) {
      throw buildError(
        "CLSTS_PACK_TOO_LARGE",
        `The ${tag} pack would be ${bytes.length} bytes, and the most is ${MOST_BYTES}. Lower "words" in its recipe.`,
      );
    }
    packs.set(tag, bytes);
  }
  return packs;
}
