// Finds the plurals among the keys of a file in one language.
import type { KeyedText } from "../pair-by-key.js";

/** i18next's `item_few` and `place_ordinal_two`, and the nested `item.few`. */
const PLURAL_KEY = /^(.+)([_.])(zero|one|two|few|many|other)$/s;

export interface KeyedPlural {
  readonly forms: Map<string, KeyedText>;
  readonly isOrdinal: boolean;
  /** Whether the runtime shows `other` for a form that is absent. i18next does not. */
  readonly fallsBack: boolean;
  keyOf(form: string): string;
}

export interface Catalogue {
  readonly texts: ReadonlyMap<string, KeyedText>;
  /** What may be plurals, by the key of the whole. */
  readonly plurals: ReadonlyMap<string, KeyedPlural>;
  /** The whole that each form belongs to, by the form's own key. */
  readonly wholes: ReadonlyMap<string, { readonly key: string; readonly form: string }>;
  /** Whether a key's ending can make it a form. Other formats mark their plurals. */
  readonly hasSuffixes: boolean;
}

/** Keys such as `@info` are notes, and are left out. */
export function catalogueOf(all: readonly KeyedText[], format = "json"): Catalogue {
  const texts = new Map(
    all.filter(({ key }) => !key.startsWith("@")).map((text) => [text.key, text]),
  );
  const hasSuffixes = format === "json" || format === "yaml";
  const plurals = new Map<string, KeyedPlural>();
  const wholes = new Map<string, { key: string; form: string }>();
  for (const text of texts.values()) {
    const [, key, separator, form] =
      ((text.plural || hasSuffixes) && PLURAL_KEY.exec(text.key)) || [];
    if (key === undefined) continue;
    const plural = plurals.get(key) ?? {
      forms: new Map(),
      isOrdinal: key.endsWith("_ordinal"),
      fallsBack: separator === ".",
      keyOf: (other: string) => key + separator + other,
    };
    plural.forms.set(form, text);
    plurals.set(key, plural);
    wholes.set(text.key, { key, form });
  }
  return { texts, plurals, wholes, hasSuffixes };
}
