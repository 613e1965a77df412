import { PLURAL_CATEGORIES } from "@clsts/formats/internal";

/** Leaves out the forms for fractions and for whole millions, which catalogues seldom need. */
const EVERYDAY_COUNTS = Array.from({ length: 201 }, (_, count) => count);
const RARE_COUNTS = [0.1, 0.5, 2.5, 10.1, 1e6, 2e6];

/** The counts that take each plural category, in CLDR's order. Empty for an unknown language. */
type PluralForms = ReadonlyMap<string, readonly number[]>;

const known = new Map<string, { everyday: PluralForms; rare: PluralForms }>();

function formsOf(language: string, type: Intl.PluralRuleType) {
  const key = `${type} ${language}`;
  const forms = known.get(key) ?? {
    everyday: listForms(language, type, EVERYDAY_COUNTS),
    rare: listForms(language, type, RARE_COUNTS),
  };
  known.set(key, forms);
  return forms;
}

function listForms(language: string, type: Intl.PluralRuleType, counts: number[]): PluralForms {
  // Intl would answer for the machine's own language in place of one that it lacks.
  if (!/^[a-z]{2,3}$/.test(language)) return new Map();
  if (Intl.PluralRules.supportedLocalesOf(language).length === 0) return new Map();
  const rules = new Intl.PluralRules(language, { type });
  const categories = counts.map((count) => rules.select(count));
  return new Map(
    PLURAL_CATEGORIES.map(
      (name) => [name, counts.filter((_, at) => categories[at] === name)] as const,
    ).filter(([, served]) => served.length > 0),
  );
}

/** The forms that a catalogue needs. */
export function pluralForms(language: string, type: Intl.PluralRuleType = "cardinal"): PluralForms {
  return formsOf(language, type).everyday;
}

/** Some of the counts that a form serves. None for a form that the language lacks. */
export function countsOf(
  form: string,
  language: string,
  type: Intl.PluralRuleType = "cardinal",
): readonly number[] {
  const { everyday, rare } = formsOf(language, type);
  if (everyday.has(form)) return everyday.get(form) ?? [];
  return form === "other" || rare.has(form) ? RARE_COUNTS : [];
}

/** Where forms are numbered, as in Qt, they are in CLDR's order, but for Latvian, whose zero is last. */
export function countsOfNumbered(form: number, language: string): readonly number[] {
  const order = language === "lv" ? ["one", "other", "zero"] : [...pluralForms(language).keys()];
  return form < order.length ? countsOf(order[form], language) : [];
}

/** Whether words can say the count, as "one file" does. French, Hindi and others say the same for zero. */
export function isOneCount(counts: readonly number[]): boolean {
  return counts.length <= 1 || counts.every((count) => count === 0 || count === 1);
}

/**
 * The forms that a plural lacks, for a runtime that falls back on one of those given.
 * No whole number is `other` in Russian or Polish, so there it is free to stand for one form.
 */
export function lackingForms(
  given: readonly string[],
  fallback: string,
  language: string,
  type?: Intl.PluralRuleType,
): string[] {
  const forms = pluralForms(language, type);
  const lacking = [...forms]
    .filter(([name]) => !given.includes(name))
    .filter(([, counts]) => !counts.every((count) => given.includes(`=${count}`)))
    .filter(([, counts]) => !(given.includes("=1") && counts.every((count) => count <= 1)))
    .map(([name]) => name);
  const isFree = !forms.has(fallback) || fallback !== "other";
  return lacking.length === 1 && isFree && (fallback === "other" || lacking[0] === "other")
    ? []
    : lacking;
}
