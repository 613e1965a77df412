import { fileURLToPath } from "node:url";
import type { PackSource } from "@clsts/vectors";
import { invalidSettings, isPlainName, readSettings, requireNames } from "./settings.js";

const SOURCES = fileURLToPath(new URL("../sources.json", import.meta.url));
const KINDS = ["dictionary", "dialogue", "interface", "emoji", "wordnet"] as const;

export type TextKind = (typeof KINDS)[number];

export interface TextSource extends PackSource {
  readonly kind: TextKind;
  /** Debian packages. */
  readonly packages: readonly string[];
}

/** What trains every pack and is stored in none: the contents of sources.json. */
export interface SharedSources {
  readonly teachers: readonly PackSource[];
  readonly texts: readonly TextSource[];
}

export async function readSharedSources(path = SOURCES): Promise<SharedSources> {
  const { teachers, texts } = await readSettings<SharedSources>(path);
  if (![teachers, texts].every(Array.isArray)) {
    throw invalidSettings(path, '"teachers" and "texts" must be lists');
  }
  for (const source of [...teachers, ...texts]) {
    if (!source?.name) throw invalidSettings(path, 'every source needs a "name"');
    requireNames(path, source.name, source, ["licence"]);
  }
  for (const { name, kind, packages } of texts) {
    if (!KINDS.includes(kind)) {
      throw invalidSettings(path, `the "kind" of ${name} must be one of ${KINDS.join(", ")}`);
    }
    if (!Array.isArray(packages) || !packages.every(isPlainName)) {
      throw invalidSettings(path, `${name} needs a list of Debian "packages"`);
    }
  }
  return { teachers, texts };
}
