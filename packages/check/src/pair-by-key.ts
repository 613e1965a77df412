import type { Entry } from "./entry.js";
import { CATEGORIES, pluralForms } from "./plurals.js";
import { primaryLanguage } from "./tags.js";

/** A message of a file in one language. */
export interface KeyedText {
  readonly key: string;
  readonly text: string;
  readonly line?: number;
}

export interface KeyedEntry extends Entry {
  readonly id: string;
  /** The target's line, where there is a target. */
  readonly line?: number;
}

/** i18next's `item_few` and `place_ordinal_two`, and the nested `item.few`. */
const PLURAL_KEY = /^(.+[_.])(zero|one|two|few|many|other)$/s;

/**
 * Pairs two languages' messages in the source's order. A plural gives an entry for each form that
 * the target has or that `language` needs. Other keys that only the target has are left out.
 */
export function pairByKey(
  sourceTexts: readonly KeyedText[],
  targetTexts: readonly KeyedText[],
  language: string,
): KeyedEntry[] {
  const [sources, targets] = [sourceTexts, targetTexts].map(
    (texts) => new Map(texts.map((text) => [text.key, text])),
  );

  function pair(id: string, source: string): KeyedEntry {
    return { id, source, target: targets.get(id)?.text, line: targets.get(id)?.line };
  }

  /** A lone `gender_other` is no plural. */
  function isPlural(stem: string): boolean {
    const has = (form: string) => sources.has(stem + form) || targets.has(stem + form);
    return sources.has(`${stem}other`) && CATEGORIES.filter(has).length > 1;
  }

  function pairForms(stem: string, general: string): KeyedEntry[] {
    const type = stem.endsWith("_ordinal_") ? "ordinal" : "cardinal";
    const needed = pluralForms(primaryLanguage(language), type);
    const isNeeded = (form: string) => (needed.size > 0 ? needed.has(form) : form === "other");
    const texts = CATEGORIES.flatMap((form) => sources.get(stem + form)?.text ?? []);
    return CATEGORIES.filter((form) => isNeeded(form) || targets.has(stem + form)).map((form) => ({
      ...pair(stem + form, sources.get(stem + form)?.text ?? general),
      plural: { form, sources: texts },
    }));
  }

  return [...sources.values()].flatMap(({ key, text }) => {
    const [, stem, form] = PLURAL_KEY.exec(key) ?? [];
    if (stem === undefined || !isPlural(stem)) return [pair(key, text)];
    return form === "other" ? pairForms(stem, text) : [];
  });
}
