import { primaryLanguage } from "@clsts/text/internal";
import { PACK_MODULES } from "./pack-modules.js";

/** The tags of the languages that have a pack. */
export const shippedLanguages: readonly string[] = /* @__PURE__ */ Object.keys(PACK_MODULES);

/** Whether a tag's language has a shipped pack, however it is written: `pt-BR` and `deu` have. */
export function hasPack(tag: string): boolean {
  return Object.hasOwn(PACK_MODULES, primaryLanguage(tag));
}

/** Where a shipped pack is. It is asked only when needed, as some runtimes cannot tell. */
export async function shippedPackUrl(tag: string): Promise<URL> {
  return (await PACK_MODULES[primaryLanguage(tag)]()).packUrl;
}
