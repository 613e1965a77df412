import { packUrl as de } from "@clsts/lang-de";
import { packUrl as en } from "@clsts/lang-en";
import { packUrl as es } from "@clsts/lang-es";
import { packUrl as fi } from "@clsts/lang-fi";
import { packUrl as fr } from "@clsts/lang-fr";
import { packUrl as hr } from "@clsts/lang-hr";
import { packUrl as it } from "@clsts/lang-it";
import { packUrl as nl } from "@clsts/lang-nl";
import { packUrl as pl } from "@clsts/lang-pl";
import { packUrl as pt } from "@clsts/lang-pt";
import { packUrl as ro } from "@clsts/lang-ro";
import { packUrl as ru } from "@clsts/lang-ru";
import { primaryLanguage } from "@clsts/text/internal";
import type { Pack } from "@clsts/vectors";
import { inputError } from "./errors.js";
import { describeLanguage, languageName } from "./tags.js";

const PACK_URLS = new Map(Object.entries({ en, de, es, fi, fr, hr, it, nl, pl, pt, ro, ru }));

/** The tags of the languages that have a pack. */
export const shippedLanguages: readonly string[] = [...PACK_URLS.keys()];

/** Whether a tag's language has a shipped pack, whatever its case and region: `pt-BR` has. */
export function hasPack(tag: string): boolean {
  return PACK_URLS.has(primaryLanguage(tag));
}

export const shippedPackUrls: readonly URL[] = [...PACK_URLS.values()];

export type PackLoader = (url: URL) => Promise<Pack>;

const loaded = new Map<string, Promise<Pack>>();

/** The pack of a language tag. Each is loaded once. */
export async function shippedPack(tag: string, load: PackLoader): Promise<Pack> {
  const language = primaryLanguage(tag);
  const url = PACK_URLS.get(language);
  if (!url) throw noPack(tag);
  const pack = loaded.get(language) ?? load(url);
  loaded.set(language, pack);
  // A download that failed may well work the next time.
  pack.catch(() => loaded.delete(language));
  return pack;
}

/** The sentence that tells a user which languages there are. */
export function languageChoices(): string {
  return `Choose from ${shippedLanguages.join(", ")}, or give a pack of your own.`;
}

function noPack(tag: string): Error {
  const problem = languageName(tag)
    ? `There is no pack for ${describeLanguage(tag)}.`
    : `"${tag}" is not a language tag.`;
  return inputError("CLSTS_UNKNOWN_LANGUAGE", `${problem} ${languageChoices()}`);
}
