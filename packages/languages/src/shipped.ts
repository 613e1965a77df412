import { primaryLanguage } from "@clsts/text/internal";
import { noPackError } from "./errors.js";
import { PACK_MODULES } from "./pack-modules.js";

/** The tags of the languages that have a pack. */
export const shippedLanguages: readonly string[] = /* @__PURE__ */ Object.keys(PACK_MODULES);

/** Whether a tag's language has a pack, however it is written: `pt-BR` and `deu` have. */
export function hasPack(tag: string, { packs }: { packs?: object } = {}): boolean {
  const languages = packs ? Object.keys(packs).map(primaryLanguage) : shippedLanguages;
  return languages.includes(primaryLanguage(tag));
}

/**
 * Where a shipped pack is. It is worked out only when asked, as some runtimes cannot tell.
 *
 * @throws `CLSTS_UNKNOWN_LANGUAGE` for a tag with no pack.
 */
export async function shippedPackUrl(tag: string): Promise<URL> {
  if (!hasPack(tag)) throw noPackError(tag, shippedLanguages);
  return (await PACK_MODULES[primaryLanguage(tag)]()).packUrl;
}
