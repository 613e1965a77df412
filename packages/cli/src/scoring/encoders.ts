// From the flags to each side's encoder.

import { existsSync } from "node:fs";
import {
  chooseEncoders,
  choosePairEncoder,
  type LanguageOptions,
  openReader,
  type PairEncoder,
  type Side,
} from "@clsts/languages/node";
import { dropFrequent, type EncodedText, type Encoder, type Reader } from "@clsts/scorers";
import { droppingFrequent, withoutFrequent } from "@clsts/scorers/internal";
import { usageError } from "../errors.js";
import type { InputFlags } from "../options/input.js";
import type { LanguageFlags, ScoringFlags } from "../options/scoring.js";
import { warn } from "../output/messages.js";

export async function openEncoders(
  source: Side,
  target: Side,
  flags: ScoringFlags,
): Promise<Encoder[]> {
  const encoders = await chooseEncoders(source, target, await languageOptions(flags));
  return encoders.map((encoder) => droppingFrequent(encoder, flags.dropFrequent ?? 0));
}

/** For a search, whose sides have these names. */
export async function openReaders(
  names: readonly string[],
  flags: ScoringFlags,
): Promise<Reader[]> {
  const { from, to, onWarning } = await languageOptions(flags);
  return Promise.all(
    names.map(async (name, side) => {
      const reader = await openReader(name, { from: side === 0 ? from : to, onWarning });
      return withoutFrequent(reader, flags.dropFrequent ?? 0);
    }),
  );
}

/** For texts that are compared in pairs, where a word or two is read to fit its partner. */
export async function openPairEncoder(
  source: Side,
  target: Side,
  flags: ScoringFlags,
  onWarning = warn,
): Promise<PairEncoder> {
  const encoder = await choosePairEncoder(source, target, await languageOptions(flags, onWarning));
  const count = flags.dropFrequent;
  if (!count) return encoder;
  const drop = (texts: EncodedText[]) => texts.map((text) => dropFrequent(text, count));
  return {
    ...encoder,
    async encode(...texts) {
      const [sources, targets] = await encoder.encode(...texts);
      return [drop(sources), drop(targets)];
    },
  };
}

async function languageOptions(flags: ScoringFlags, onWarning = warn): Promise<LanguageOptions> {
  if (flags.encoder !== undefined) {
    const { openTransformer } = await import("./transformer.js");
    const [from, to] = await openTransformer(flags.encoder, flags);
    return { from, to };
  }
  if (flags.encoderLevel ?? flags.encoderPrecision) {
    throw usageError("--encoder-level and --encoder-precision need a model. Add --encoder.");
  }
  return { ...(await openGivenVectors(flags, onWarning)), onWarning };
}

/** What `--from`, `--to` and `--mapping` name, in one space. A side that is left out stays so. */
export async function openGivenVectors(
  flags: LanguageFlags & Pick<InputFlags, "encoding">,
  onWarning = warn,
): Promise<Pick<LanguageOptions, "from" | "to">> {
  if (!namesOnlyPacks(flags)) return (await import("./own-vectors.js")).openOwnVectors(flags);
  if (flags.limit !== undefined)
    onWarning("--limit has no effect here. It is for a vector file as --from or --to.");
  return { from: flags.from, to: flags.to };
}

export function usesOnlyPacks(flags: ScoringFlags): boolean {
  return flags.encoder === undefined && namesOnlyPacks(flags);
}

/** The usual case, which starts faster for not loading the vector readers. */
function namesOnlyPacks({ from, to, mapping }: LanguageFlags): boolean {
  const isPack = (name?: string): boolean =>
    name === undefined || name.endsWith(".pack") || (!existsSync(name) && name !== "-");
  return mapping === undefined && isPack(from) && isPack(to);
}
