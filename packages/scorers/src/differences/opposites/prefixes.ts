// Within one language the spelling shows opposites whose vectors are close: subscribe, unsubscribe.

/** Model-written. A slash parts two prefixes that oppose each other, and one may be empty. */
const PREFIXES: Readonly<Record<string, string>> = {
  de: "/un /de /ent an/ab auf/ab ein/aus ver/ent im/ex in/ex hyper/hypo über/unter",
  en: "/un /dis /de /non en/de in/de a/de im/ex in/ex up/down hyper/hypo over/under",
  es: "/des /in /im im/ex in/ex hiper/hipo",
  fr: "/dé /dés /in /im im/ex in/ex hyper/hypo",
  it: "/dis /in /im im/es in/es iper/ipo",
  nl: "/on /de /ont aan/af aan/uit in/uit ver/ont im/ex in/ex hyper/hypo",
  pt: "/des /in /im im/ex in/ex hiper/hipo",
  ru: "/не /де в/вы в/от под/от за/раз за/рас гипер/гипо",
};
/** A prefix leaves these stems' meaning much as it is: despite, démontrer, información. */
const UNMOVED = /spite|limit|part|flamm?a|montr|nomm|forma|leer/;
const SHORTEST_STEM = 4;

/** Whether two words of a language are one stem with opposed prefixes. */
export function haveOpposedPrefixes(one: string, other: string, language: string): boolean {
  if (one === other || one.slice(-SHORTEST_STEM) !== other.slice(-SHORTEST_STEM)) return false;
  if (!Object.hasOwn(PREFIXES, language) || UNMOVED.test(one)) return false;
  return PREFIXES[language].split(" ").some((entry) => {
    const [first, second] = entry.split("/");
    const turnsInto = (from: string, to: string) =>
      from.length >= first.length + SHORTEST_STEM &&
      from.startsWith(first) &&
      second + from.slice(first.length) === to;
    return turnsInto(one, other) || turnsInto(other, one);
  });
}
