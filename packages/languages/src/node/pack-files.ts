import { statSync } from "node:fs";
import type { Encoder } from "@clsts/scorers";
import type { Pack } from "@clsts/vectors";
import { readPack } from "@clsts/vectors/node";
import {
  chooseEncodersWith,
  chooseEncoderWith,
  type Language,
  type LanguageOptions,
} from "../choose-encoders.js";
import type { Side } from "../detection/side.js";
import { hasPack, shippedPack } from "../shipped.js";

/**
 * The pack of a language tag, or at a path. A file named like a shipped tag is `./es`.
 *
 * @throws `CLSTS_UNKNOWN_LANGUAGE` for a tag with no pack, and as `readPack` does for a file.
 */
export function openPack(tagOrPath: string): Promise<Pack> {
  return isPath(tagOrPath) ? readPack(tagOrPath) : shippedPack(tagOrPath, readPack);
}

/** An encoder for each of two sides, in one space. `from` and `to` may also be paths of packs. */
export async function chooseEncoders(
  source: Side,
  target: Side,
  { from, to, onWarning }: LanguageOptions = {},
): Promise<[source: Encoder, target: Encoder]> {
  const options = { from: await open(from), to: await open(to), onWarning };
  return chooseEncodersWith(readPack, [source, target], options);
}

/** An encoder for one side. `from` may also be the path of a pack. */
export async function chooseEncoder(
  side: Side,
  { from, onWarning }: Omit<LanguageOptions, "to"> = {},
): Promise<Encoder> {
  return chooseEncoderWith(readPack, side, { from: await open(from), onWarning });
}

async function open(language: Language | undefined): Promise<Language | undefined> {
  return typeof language === "string" ? openPack(language) : language;
}

function isPath(reference: string): boolean {
  if (/[./\\]/.test(reference)) return true;
  if (hasPack(reference)) return false;
  return statSync(reference, { throwIfNoEntry: false })?.isFile() ?? false;
}
