import { inputError } from "@clsts/errors";
import { createBulkEncoder, type Encoder, type SynchronousEncoder } from "@clsts/scorers";
import { guardEncoder } from "@clsts/scorers/internal";
import type { Pack } from "@clsts/vectors";
import { isPack, type PackOptions, shelfOf } from "./shelf.js";

/** A language tag such as `pt-BR`, a loaded pack, or any encoder. */
export type Language = string | Pack | Encoder;

const encoders = new WeakMap<Pack, SynchronousEncoder>();

/**
 * The encoder of one language. All callers share that of a pack, and so its decoded words.
 *
 * @throws `CLSTS_UNKNOWN_LANGUAGE` for a tag with no pack, and `CLSTS_INVALID_OPTION` for a
 * language of the wrong type.
 */
export async function encoderOf(language: Language, options: PackOptions = {}): Promise<Encoder> {
  if (typeof language === "string") return sharedEncoder(await shelfOf(options).open(language));
  if (isPack(language)) return sharedEncoder(language);
  if (typeof language?.encode === "function") return guardEncoder(language);
  // Plain JavaScript may give a pack's URL or bytes, or a `loadPack` that was not awaited.
  const message = "A language must be a tag, an encoder, or a pack from `await loadPack(…)`.";
  throw inputError("CLSTS_INVALID_OPTION", message);
}

export function sharedEncoder(pack: Pack): SynchronousEncoder {
  let encoder = encoders.get(pack);
  if (!encoder) {
    encoder = Object.freeze(createBulkEncoder(pack));
    encoders.set(pack, encoder);
  }
  return encoder;
}
