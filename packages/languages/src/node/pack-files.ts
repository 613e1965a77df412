// The same functions as for any runtime, where a language may also be the path of a pack.
import { statSync } from "node:fs";
import type { Pack } from "@clsts/vectors";
import { readPack } from "@clsts/vectors/node";
import * as anywhere from "../index.js";
import { shelfOf } from "../shelf.js";

/**
 * The pack of a language tag, or at a path. A file named like a shipped tag is `./es`.
 *
 * @throws `CLSTS_UNKNOWN_LANGUAGE` for a tag with no pack, and as `readPack` does for a file.
 */
export function openPack(tagOrPath: string): Promise<Pack> {
  return isPath(tagOrPath) ? readPack(tagOrPath) : shelfOf({}).open(tagOrPath);
}

/** An encoder for each of two sides, in one space. `from` and `to` may also be paths of packs. */
export const chooseEncoders: typeof anywhere.chooseEncoders = async (source, target, options) =>
  anywhere.chooseEncoders(source, target, await openPaths(options));

/** An encoder for pairs of texts. `from` and `to` may also be paths of packs. */
export const choosePairEncoder: typeof anywhere.choosePairEncoder = async (
  source,
  target,
  options,
) => anywhere.choosePairEncoder(source, target, await openPaths(options));

/** An encoder for each of several documents. `from` and `to` may also be paths of packs. */
export const chooseDocumentEncoders: typeof anywhere.chooseDocumentEncoders = async (
  first,
  others,
  options,
) => anywhere.chooseDocumentEncoders(first, others, await openPaths(options));

/** An encoder for one side. `from` may also be the path of a pack. */
export const chooseEncoder: typeof anywhere.chooseEncoder = async (side, options) =>
  anywhere.chooseEncoder(side, await openPaths({ ...options, to: undefined }));

/** The encoder of one language, which may also be the path of a pack. */
export const encoderOf: typeof anywhere.encoderOf = async (language, options) =>
  anywhere.encoderOf(await openPath(language), options);

/** A reader for an index. `from` may also be the path of a pack. */
export const openReader: typeof anywhere.openReader = async (name, options) =>
  anywhere.openReader(name, await openPaths(options));

async function openPaths(options: anywhere.LanguageOptions = {}) {
  const { from, to } = options;
  return { ...options, from: from && (await openPath(from)), to: to && (await openPath(to)) };
}

async function openPath(language: anywhere.Language): Promise<anywhere.Language> {
  return typeof language === "string" && isPath(language) ? readPack(language) : language;
}

function isPath(reference: string): boolean {
  if (anywhere.hasPack(reference)) return false;
  if (/[./\\]/.test(reference)) return true;
  return statSync(reference, { throwIfNoEntry: false })?.isFile() ?? false;
}
