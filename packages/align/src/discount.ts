/** Some languages score lower against any other, by the mean of their translations in FLORES dev. */
const DISCOUNTS = new Map(
  [
    { discount: 0.08, languages: "th" },
    { discount: 0.05, languages: "ar bn fi he is ka ko ta ur" },
    { discount: 0.02, languages: "el et eu fa ja lt lv pl ru tr uk vi zh" },
    { discount: 0.01, languages: "fil hi hr hu sq" },
  ].flatMap(({ discount, languages }) =>
    languages.split(" ").map((tag) => [tag, discount] as const),
  ),
);

/** How much less than usual translations between two languages score. */
export function discountOf(first?: string | null, second?: string | null): number {
  return (DISCOUNTS.get(first ?? "") ?? 0) + (DISCOUNTS.get(second ?? "") ?? 0);
}
