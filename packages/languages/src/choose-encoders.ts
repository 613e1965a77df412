import { assertSameSpace, createEncoder, type Encoder } from "@clsts/scorers";
import { guardEncoder } from "@clsts/scorers/internal";
import { loadPack, type Pack } from "@clsts/vectors";
import { checkPack, detectPack, type Side } from "./detection/side.js";
import { inputError } from "./errors.js";
import { type PackLoader, shippedPack } from "./shipped.js";

/** A language tag such as `pt-BR`, a loaded pack, or any encoder. */
export type Language = string | Pack | Encoder;

export interface LanguageOptions {
  /** The first side's language. Detected when left out, and English if the side has no word. */
  from?: Language;
  /** The same for the second side. */
  to?: Language;
  /** Hears of a side that does not seem to be in the language that it is read as. */
  onWarning?: (message: string) => void;
}

/**
 * An encoder for each of two sides, in one space.
 *
 * @throws `CLSTS_SPACE_MISMATCH`, and as {@link chooseEncoder} does.
 */
export function chooseEncoders(
  source: Side,
  target: Side,
  options: LanguageOptions = {},
): Promise<[source: Encoder, target: Encoder]> {
  return chooseEncodersWith(loadPack, [source, target], options);
}

/**
 * An encoder for one side.
 *
 * @throws `CLSTS_UNKNOWN_LANGUAGE` for a tag with no pack, `CLSTS_UNSUPPORTED_LANGUAGE` for a
 * detected language with none, and `CLSTS_INVALID_OPTION` for a language of the wrong type.
 */
export function chooseEncoder(
  side: Side,
  options: Omit<LanguageOptions, "to"> = {},
): Promise<Encoder> {
  return chooseEncoderWith(loadPack, side, options);
}

export async function chooseEncodersWith(
  load: PackLoader,
  [source, target]: [Side, Side],
  { from, to, onWarning }: LanguageOptions,
): Promise<[source: Encoder, target: Encoder]> {
  const first = await chooseEncoderWith(load, source, { from, onWarning });
  const second = await chooseEncoderWith(load, target, { from: to, onWarning });
  assertSameSpace(first, second);
  return [first, second];
}

export async function chooseEncoderWith(
  load: PackLoader,
  side: Side,
  { from: given, onWarning }: Omit<LanguageOptions, "to">,
): Promise<Encoder> {
  if (given === undefined) return createEncoder(await detectPack(side, load, onWarning));
  assertLanguage(given);
  if (typeof given === "object" && "encode" in given) return guardEncoder(given);
  const pack = typeof given === "string" ? await shippedPack(given, load) : given;
  if (onWarning) await checkPack(side, pack, load, onWarning);
  return createEncoder(pack);
}

/** Plain JavaScript may give a pack's URL or bytes, or a `loadPack` that was not awaited. */
function assertLanguage(given: unknown): void {
  const isLoaded = typeof given === "object" && given && ("encode" in given || "vectorAt" in given);
  if (typeof given === "string" || isLoaded) return;
  const message = "A language must be a tag, an encoder, or a pack from `await loadPack(…)`.";
  throw inputError("CLSTS_INVALID_OPTION", message);
}
