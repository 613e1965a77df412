import { inputError } from "@clsts/errors";
import { loadPack, type Pack } from "@clsts/vectors";
import { shippedPackUrl } from "./shipped.js";
import { describeLanguage } from "./tags.js";

/** Loads a shipped pack from beside the code, or else, for a bundle, from the installed package. */
export async function loadShipped(tag: string): Promise<Pack> {
  const beside = await shippedPackUrl(tag).catch(() => undefined);
  let cause: Error | undefined;
  try {
    if (beside) return await loadPack(beside);
  } catch (error) {
    if (!(error instanceof Error) || Object(error).code !== "CLSTS_UNREADABLE_FILE") throw error;
    cause = error;
  }
  const installed = findInstalled(tag);
  if (installed) return loadPack(installed);
  const problem = cause?.message ?? `The pack for ${describeLanguage(tag)} is not at hand here.`;
  const advice = "In a bundle, supply the packs that you need with the packs option.";
  throw inputError("CLSTS_UNREADABLE_FILE", `${problem} ${advice}`, cause);
}

function findInstalled(tag: string): URL | undefined {
  // Not imports, which bundlers would try to resolve for the browser.
  const modules = globalThis.process?.getBuiltinModule?.("node:module");
  const urls = globalThis.process?.getBuiltinModule?.("node:url");
  if (!modules || !urls) return undefined;
  // A CommonJS bundle has no `import.meta.url`, and may not be the main script.
  for (const base of [import.meta.url, process.argv[1], `${process.cwd()}/`]) {
    for (const [specifier, path] of [
      [`clsts/packs/${tag}.pack`, ""],
      [`@clsts/lang-${tag}`, `../${tag}.pack`],
    ]) {
      try {
        return new URL(path, urls.pathToFileURL(modules.createRequire(base).resolve(specifier)));
      } catch {
        // It is not installed there.
      }
    }
  }
  return undefined;
}
