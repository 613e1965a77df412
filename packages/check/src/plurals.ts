export const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];
/** Leaves out the forms for fractions and for whole millions, which catalogues seldom need. */
const EVERYDAY_COUNTS = Array.from({ length: 201 }, (_, count) => count);

/** The counts that take each plural category, in CLDR's order. Empty for an unknown language. */
type PluralForms = ReadonlyMap<string, readonly number[]>;

const known = new Map<string, PluralForms>();

export function pluralForms(language: string, type: Intl.PluralRuleType = "cardinal"): PluralForms {
  const key = `${type} ${language}`;
  const forms = known.get(key) ?? listForms(language, type);
  known.set(key, forms);
  return forms;
}

function listForms(language: string, type: Intl.PluralRuleType): PluralForms {
  // Intl would answer for the machine's own language in place of one that it lacks.
  if (!/^[a-z]{2,3}$/.test(language)) return new Map();
  if (Intl.PluralRules.supportedLocalesOf(language).length === 0) return new Map();
  const rules = new Intl.PluralRules(language, { type });
  const categories = EVERYDAY_COUNTS.map((count) => rules.select(count));
  return new Map(
    CATEGORIES.map(
      (name) => [name, EVERYDAY_COUNTS.filter((count) => categories[count] === name)] as const,
    ).filter(([, counts]) => counts.length > 0),
  );
}

/** Whether a form says the count by itself, as "one file" does. */
export function impliesCount(form: number | string, language: string): boolean {
  const forms = pluralForms(language);
  if (form === "zero" || (form === 0 && forms.size > 1)) return true;
  const counts = typeof form === "number" ? [...forms.values()][form] : forms.get(form);
  return counts === undefined ? form !== "other" : counts.length <= 2;
}
