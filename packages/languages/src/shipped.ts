import { packUrl as de } from "@clsts/lang-de";
import { packUrl as en } from "@clsts/lang-en";
import { packUrl as es } from "@clsts/lang-es";
import type { Pack } from "@clsts/vectors";
import { languageError } from "./errors.js";
import { describeLanguage, languageName, primaryLanguage } from "./tags.js";

/** English is first, so it takes the texts that no pack knows better than another. */
const PACK_URLS = new Map(Object.entries({ en, de, es }));

/** The tags of the languages that have a pack. */
export const shippedLanguages: readonly string[] = [...PACK_URLS.keys()];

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
  const choices = shippedLanguages.map(describeLanguage).join(", ");
  return `Choose from ${choices}, or give a pack of your own.`;
}

function noPack(tag: string): Error {
  const problem = languageName(primaryLanguage(tag))
    ? `There is no pack for ${describeLanguage(tag)}.`
    : `"${tag}" is not a language tag.`;
  return languageError("CLSTS_UNKNOWN_LANGUAGE", `${problem} ${languageChoices()}`);
}
