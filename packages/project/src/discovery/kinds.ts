import { closeSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";

/**
 * - `keyed`: one language, paired with an original by key.
 * - `bilingual`: a program's messages, each beside its source.
 * - `corpus`: pairs of texts that belong to no program.
 */
export type Kind = "keyed" | "bilingual" | "corpus";

const BY_ENDING: [RegExp, Kind][] = [
  [/\.(?:json|arb|ya?ml|properties|strings|stringsdict|res[xw]|ftl)$/i, "keyed"],
  [/\.(?:pot?|xlf|\w*xliff|ts|xcstrings)$/i, "bilingual"],
  [/\.(?:tmx|csv|tsv|jsonl|ndjson)$/i, "corpus"],
];
/** Files of tools, which often lie in a folder that is named for a language. */
const OF_A_TOOL =
  /^(?:package(?:-lock)?|composer|[jt]sconfig(?:\..*)?|manifest|mkdocs|pubspec|(?:docker-)?compose(?:\..*)?|application(?:-.*)?(?=\.(?:properties|ya?ml))|appsettings(?:\..*)?|donottranslate.*)\.\w+$/i;
const HEAD_BYTES = 2048;

/** The kind of a file that was named. */
export function kindOf(path: string): Kind | undefined {
  const name = path.replace(/\.gz$/i, "");
  if (/\.xml$/i.test(name)) return isAndroid(path) ? "keyed" : "bilingual";
  return BY_ENDING.find(([ending]) => ending.test(name))?.[1];
}

/** The kind of a file that was come across, if it may hold translations. */
export function likelyKindOf(path: string): Kind | undefined {
  if (OF_A_TOOL.test(basename(path)) || /\.(?:gz|pot|jsonl|ndjson)$/i.test(path)) return undefined;
  if (/\.xml$/i.test(path)) return isAndroid(path) ? "keyed" : undefined;
  // TypeScript has the extension of Qt, and FreeMarker that of Fluent.
  if (/\.ts$/i.test(path) && !/^\s*<(?:\?xml|!DOCTYPE TS|TS\b)/.test(headOf(path)))
    return undefined;
  if (/\.ts$/i.test(path) && headOf(path).includes("<tileset")) return undefined;
  if (/\.ftl$/i.test(path) && /^<|<#|^[^=\n]*\$\{\w/m.test(headOf(path))) return undefined;
  return kindOf(path);
}

function isAndroid(path: string): boolean {
  return (
    /(?:^|[/\\])values(?:-[^/\\]+)?[/\\][^/\\]+$/.test(path) || /<resources\b/.test(headOf(path))
  );
}

/** The start of a file, which is empty if it cannot be read. */
export function headOf(path: string): string {
  const bytes = Buffer.alloc(HEAD_BYTES);
  try {
    const file = openSync(path, "r");
    try {
      return bytes.toString("utf8", 0, readSync(file, bytes));
    } finally {
      closeSync(file);
    }
  } catch {
    return "";
  }
}
