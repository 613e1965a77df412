import { statSync } from "node:fs";
import type { Encoder } from "@clsts/scorers";
import type { Pack } from "@clsts/vectors";
import { readPack } from "@clsts/vectors/node";
import {
  chooseEncodersWith,
  chooseEncoderWith,
  type EncoderPair,
  type LanguageOptions,
  type Side,
} from "../choose-encoders.js";
import { shippedLanguages, shippedPack } from "../shipped.js";
import { primaryLanguage } from "../tags.js";

/** The pack of a language tag, or at a path. A file named like a shipped tag is `./es`. */
export function openPack(tagOrPath: string): Promise<Pack> {
  return isPath(tagOrPath) ? readPack(tagOrPath) : shippedPack(tagOrPath, readPack);
}

/** An encoder for each of two sides, in one space. `from` and `to` may also be paths of packs. */
export async function chooseEncoders(
  source: Side,
  target: Side,
  { from, to, onWarning }: LanguageOptions = {},
): Promise<EncoderPair> {
  const open = (language: LanguageOptions["from"]) =>
    typeof language === "string" ? openPack(language) : language;
  const options = { from: await open(from), to: await open(to), onWarning };
  return chooseEncodersWith(readPack, [source, target], options);
}

/** An encoder for one side. `from` may also be the path of a pack. */
export async function chooseEncoder(
  side: Side,
  { from, onWarning }: Omit<LanguageOptions, "to"> = {},
): Promise<Encoder> {
  const given = typeof from === "string" ? await openPack(from) : from;
  return chooseEncoderWith(readPack, side, { from: given, onWarning });
}

function isPath(reference: string): boolean {
  if (/[./\\]/.test(reference)) return true;
  if (shippedLanguages.includes(primaryLanguage(reference))) return false;
  return statSync(reference, { throwIfNoEntry: false })?.isFile() ?? false;
}
