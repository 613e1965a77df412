import { inputError } from "@clsts/errors";
import { primaryLanguage } from "@clsts/text/internal";
import { loadPack, type Pack } from "@clsts/vectors";
import { noPackError } from "./errors.js";
import { loadShipped } from "./load-shipped.js";
import { shippedLanguages } from "./shipped.js";
import { describeLanguage } from "./tags.js";

/** A loaded pack, its bytes or its URL. */
export type PackSource = Pack | Uint8Array | ArrayBuffer | URL | string;

/** Packs by language tag. A function is called when its pack is first needed. */
export type Packs = Readonly<Record<string, PackSource | (() => PackSource | Promise<PackSource>)>>;

export interface PackOptions {
  /** The only packs to use, in place of the shipped ones. Text in another language gets no score. */
  packs?: Packs;
}

/** The packs that can be had. */
export interface Shelf {
  readonly languages: readonly string[];
  /** @throws `CLSTS_UNKNOWN_LANGUAGE` for a tag with no pack. */
  open(tag: string): Promise<Pack>;
}

// By source, since callers write the object of `packs` anew for each call.
const byAddress = new Map<string, Promise<Pack>>();
const byIdentity = new WeakMap<object, Promise<Pack>>();

const shipped: Shelf = /* @__PURE__ */ createShelf(shippedLanguages, (tag) =>
  remember(byAddress, `@clsts/lang-${tag}`, () => loadShipped(tag)),
);

/** @throws `CLSTS_INVALID_OPTION` if `packs` is not an object of packs by tag. */
export function shelfOf({ packs }: PackOptions): Shelf {
  if (packs === undefined) return shipped;
  const entries = Object.entries(packs ?? {});
  if (entries.length === 0 || !entries.every(([tag, source]) => isEntry(tag, source))) {
    const message = "packs must give each language tag a pack, its bytes, its URL or a function";
    throw inputError("CLSTS_INVALID_OPTION", `${message}, as in { en: bytes }.`);
  }
  const sources = new Map(entries.map(([tag, source]) => [primaryLanguage(tag), source]));
  return createShelf([...sources.keys()], async (tag) => {
    const pack = await loadOnce(sources.get(tag) ?? "");
    if (primaryLanguage(pack.language) === tag) return pack;
    const message = `packs.${tag} is a pack of ${describeLanguage(pack.language)}.`;
    throw inputError("CLSTS_INVALID_OPTION", `${message} Give each pack under its own tag.`);
  });
}

export function isPack(value: unknown): value is Pack {
  return typeof value === "object" && value !== null && "vectorAt" in value;
}

function createShelf(languages: readonly string[], load: (tag: string) => Promise<Pack>): Shelf {
  return {
    languages,
    async open(tag) {
      const language = primaryLanguage(tag);
      if (languages.includes(language)) return load(language);
      throw noPackError(tag, languages);
    },
  };
}

function isEntry(tag: string, source: unknown): boolean {
  if (!/^[a-z]{1,3}$/.test(primaryLanguage(tag))) return false;
  if (typeof source === "string" || typeof source === "function" || isPack(source)) return true;
  return source instanceof URL || source instanceof ArrayBuffer || ArrayBuffer.isView(source);
}

async function loadOnce(source: Packs[string]): Promise<Pack> {
  if (isPack(source)) return source;
  if (typeof source === "string" || source instanceof URL) {
    return remember(byAddress, String(source), () => loadPack(source));
  }
  return remember(byIdentity, source, async () =>
    typeof source === "function" ? loadOnce(await source()) : loadPack(source),
  );
}

function remember<Key>(
  cache: Pick<Map<Key, Promise<Pack>>, "get" | "delete"> & {
    set(key: Key, pack: Promise<Pack>): void;
  },
  key: Key,
  load: () => Promise<Pack>,
): Promise<Pack> {
  let pack = cache.get(key);
  if (pack) return pack;
  pack = load();
  cache.set(key, pack);
  // A download that failed may well work the next time.
  pack.catch(() => cache.delete(key));
  return pack;
}
