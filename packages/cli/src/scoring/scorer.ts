// From the scoring flags to a scorer and to each side's encoder.
import { existsSync } from "node:fs";
import { chooseEncoders, type Side } from "@clsts/languages/node";
import {
  dropFrequent,
  type Encoder,
  loadScorer,
  type Scorer,
  type ScorerRequest,
} from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";
import { usageError } from "../errors.js";
import type { ScorerFlags, ScoringFlags } from "../options/groups.js";
import { warn } from "../output/messages.js";
import { pluginUrl } from "./plugin-url.js";

export async function scorerRequest({
  scorer,
  plugin = [],
  scorerOption = [],
}: ScorerFlags): Promise<ScorerRequest> {
  return {
    name: scorer,
    plugins: await Promise.all(plugin.map(pluginUrl)),
    options: Object.fromEntries(scorerOption),
  };
}

/** The scorer that the flags ask for, in a command that needs none unless they do. */
export async function chosenScorer(flags: ScorerFlags): Promise<Scorer | undefined> {
  if (!choosesScorer(flags)) return undefined;
  return guardScorer(await loadScorer(await scorerRequest(flags)));
}

function choosesScorer({ scorer, plugin, scorerOption }: ScorerFlags): boolean {
  return (scorer ?? plugin ?? scorerOption) !== undefined;
}

/** For a `format` without scores, where they are all that a scorer would change. */
export function refuseScorer(flags: ScorerFlags, format: string): void {
  if (!choosesScorer(flags)) return;
  throw usageError(
    `The scorer gives only scores here, and the ${format} format has none. Choose another --format, or leave out the scorer.`,
  );
}

/** The tag to write in a result. The user's may name a region, which a pack's does not. */
export function languageTag(given: string | undefined, language: string): string {
  const isTag = given && /^[a-z]{2,3}(?:[-_][a-z\d]{2,8})*$/i.test(given);
  return isTag ? given.replaceAll("_", "-") : language;
}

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
  const { from, to } = namesOnlyPacks(flags)
    ? flags
    : await (await import("./own-vectors.js")).openOwnVectors(flags);
  const encoders = await chooseEncoders(source, target, { from, to, onWarning: warn });
  return count ? encoders.map((encoder) => withoutFrequent(encoder, count)) : encoders;
}

/** The usual case, which starts faster for not loading the vector readers. */
function namesOnlyPacks({ from, to, mapping }: ScoringFlags): boolean {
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
