import { plainUnit, type TranslationUnit } from "../../translations/unit.js";
import { keyed, PLURAL_CATEGORIES } from "../locale.js";
import type { Variants } from "./catalog-variants.js";
import type { Forms } from "./plural-variables.js";

/** The categories that whole counts take, short of the millions. */
export function neededForms(tag: string): string[] {
  const [language] = tag.split(/[-_]/);
  // Intl would answer for the machine's own language in place of one that it lacks.
  const isKnown =
    /^[a-z]{2,3}$/.test(language) && Intl.PluralRules.supportedLocalesOf(language).length > 0;
  if (!isKnown) return ["other"];
  const rules = new Intl.PluralRules(language);
  return [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
}

/**
 * Each language varies a string as it needs, so the translation's variants decide what the units
 * are. Each takes the source's like variant, or else its usual one.
 */
export function pairVariants(
  { key, line }: { key: string; line: number },
  sources: Variants,
  targets: Variants,
  needed: string[],
): TranslationUnit[] {
  const usual = sources.get("") ?? [...sources.values()][0];
  return [...(targets.size > 0 ? targets : sources).keys()].flatMap((variant) => {
    const originals = sources.get(variant) ?? sources.get(variant.split(",")[0]) ?? usual;
    const translations = targets.get(variant);
    const texts = Array.from(originals.values(), ({ text }) => text);
    const general = originals.get("other")?.text ?? texts[texts.length - 1];
    const firstLine = [...(translations?.values() ?? [])].at(0)?.line ?? line;
    return formsOf(originals, translations, needed).map((form) => {
      const target = translations?.get(form);
      const isPlural = form !== "" || !originals.has("");
      return {
        ...plainUnit(target?.line ?? firstLine, originals.get(form)?.text ?? general, target?.text),
        id: keyed(key, variant, form).key,
        ...(isPlural && { plural: { form: form || "other", sources: texts } }),
        ...(target?.fuzzy && target.text !== "" && { fuzzy: true }),
      };
    });
  });
}

/** One wording for every count is a translator's choice, and lacks nothing. */
function formsOf(originals: Forms, translations: Forms | undefined, needed: string[]): string[] {
  if ((translations ?? originals).has("")) return [""];
  const given = [...(translations?.keys() ?? [])];
  if (given.join() === "other") return given;
  const wanted = new Set([...given, ...needed]);
  return [...new Set([...PLURAL_CATEGORIES, ...given])].filter((form) => wanted.has(form));
}
