// From the flags to each side's encoder.

import { existsSync } from "node:fs";
import type { LanguageOptions } from "@clsts/languages/node";
import { chooseEncoders, type Side } from "@clsts/languages/node";
import { dropFrequent, type Encoder } from "@clsts/scorers";
import { usageError } from "../errors.js";
import type { InputFlags } from "../options/input.js";
import type { LanguageFlags, ScoringFlags } from "../options/scoring.js";
import { warn } from "../output/messages.js";

export async function openEncoders(
  source: Side,
  target: Side,
  flags: ScoringFlags,
): Promise<Encoder[]> {
  const { encoder: model, dropFrequent: count } = flags;
  if (model !== undefined) return (await import("./transformer.js")).openTransformer(model, flags);
  if (flags.encoderLevel ?? flags.encoderPrecision) {
    throw usageError("--encoder-level and --encoder-precision need a model. Add --encoder.");
  }
  const { from, to } = await openGivenVectors(flags);
  const encoders = await chooseEncoders(source, target, { from, to, onWarning: warn });
  return count ? encoders.map((encoder) => withoutFrequent(encoder, count)) : encoders;
}

/** What `--from`, `--to` and `--mapping` name, in one space. A side that is left out stays so. */
export async function openGivenVectors(
  flags: LanguageFlags & Pick<InputFlags, "encoding">,
): Promise<Pick<LanguageOptions, "from" | "to">> {
  if (!namesOnlyPacks(flags)) return (await import("./own-vectors.js")).openOwnVectors(flags);
  if (flags.limit !== undefined)
    warn("--limit has no effect here. It is for a vector file as --from or --to.");
  return { from: flags.from, to: flags.to };
}

/** The usual case, which starts faster for not loading the vector readers. */
function namesOnlyPacks({ from, to, mapping }: LanguageFlags): boolean {
  const isPack = (name?: string): boolean =>
    name === undefined || name.endsWith(".pack") || (!existsSync(name) && name !== "-");
  return mapping === undefined && isPack(from) && isPack(to);
}

function withoutFrequent(encoder: Encoder, count: number): Encoder {
  return {
    ...encoder,
    checksum: undefined,
    encode: async (texts) => (await encoder.encode(texts)).map((text) => dropFrequent(text, count)),
  };
}
