import { primaryLanguage } from "@clsts/text/internal";
import type { Entry } from "./entry.js";
import { CATEGORIES, pluralForms } from "./plurals.js";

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
/** Before version 21, i18next had `item` and `item_plural`, or else `item_0`, `item_1` and so on. */
const OLD_PLURAL = "_plural";

/**
 * Pairs two languages' messages in the source's order. A plural gives an entry for each form that
 * the target has or that `language` needs. Other keys that only the target has are left out,
 * so no sources give `[]`.
 */
export function pairByKey(
  sourceTexts: readonly KeyedText[],
  targetTexts: readonly KeyedText[],
  language: string,
): KeyedEntry[] {
  const primary = primaryLanguage(language);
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
    const needed = pluralForms(primary, type);
    const isNeeded = (form: string) => (needed.size > 0 ? needed.has(form) : form === "other");
    const texts = CATEGORIES.flatMap((form) => sources.get(stem + form)?.text ?? []);
    return CATEGORIES.filter((form) => isNeeded(form) || targets.has(stem + form)).map((form) => ({
      ...pair(stem + form, sources.get(stem + form)?.text ?? general),
      plural: { form, sources: texts },
    }));
  }

  function pairOldForms(stem: string, singular: string, plural: string): KeyedEntry[] {
    const count = pluralForms(primary).size;
    const isNumbered = targets.has(`${stem}_0`) || (count > 2 && !targets.has(stem + OLD_PLURAL));
    const numbered = CATEGORIES.map((_, form) => `${stem}_${form}`).filter(
      (key, form) => form < count || targets.has(key),
    );
    const named = count === 1 ? [stem] : [stem, stem + OLD_PLURAL];
    return (isNumbered ? numbered : named).map((key, form, keys) => ({
      ...pair(key, form === 0 && keys.length > 1 ? singular : plural),
      plural: { form, sources: [singular, plural] },
    }));
  }

  return [...sources.values()].flatMap(({ key, text }) => {
    const oldPlural = sources.get(key + OLD_PLURAL);
    if (oldPlural) return pairOldForms(key, text, oldPlural.text);
    if (key.endsWith(OLD_PLURAL) && sources.has(key.slice(0, -OLD_PLURAL.length))) return [];
    const [, stem, form] = PLURAL_KEY.exec(key) ?? [];
    if (stem === undefined || !isPlural(stem)) return [pair(key, text)];
    return form === "other" ? pairForms(stem, text) : [];
  });
}
