import { createHash } from "node:crypto";
import { type PackSource, writePack } from "@clsts/vectors";
import { buildError } from "./errors.js";
import { PACK_LICENCE } from "./licence.js";
import type { Trained } from "./trained.js";

const MAXIMUM_BYTES = 5_000_000;

export interface Language extends Trained {
  readonly tag: string;
  readonly sources: readonly PackSource[];
}

/**
 * The pack of each language, by its tag. The space is named after the vectors of the pivot, which
 * is the first, so packs from builds that differ refuse to mix.
 */
export function encodePacks(languages: readonly Language[]): Map<string, Uint8Array> {
  const pivot = languages[0].table.vectors;
  const space = `clsts-${createHash("sha256").update(pivot.data).digest("hex").slice(0, 12)}`;
  const licence = PACK_LICENCE;
  const packs = new Map<string, Uint8Array>();
  for (const { tag, table, weights, sources } of languages) {
    if (table.vectors.columns !== pivot.columns) {
      throw buildError(
        "CLSTS_INVALID_WORK",
        `The ${tag} vectors have ${table.vectors.columns} dimensions, and the English ${pivot.columns}. Train all languages together.`,
      );
    }
    const bytes = writePack(table, { language: tag, space, licence, sources, weights });
    if (bytes.length > MAXIMUM_BYTES) {
      throw buildError(
        "CLSTS_PACK_TOO_LARGE",
        `The ${tag} pack would be ${bytes.length} bytes, and the most is ${MAXIMUM_BYTES}. Have the training keep fewer words.`,
      );
    }
    packs.set(tag, bytes);
  }
  return packs;
}
