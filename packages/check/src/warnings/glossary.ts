import type { Glossary, GlossaryTerm } from "@clsts/formats";
import { primaryLanguage } from "@clsts/text/internal";
import type { Fault } from "../entry.js";
import { mentions, type Occurrence, TermFinder } from "./term-forms.js";

/** What a term of the source asks of its translation. */
interface Demand {
  readonly accepted: readonly string[];
  readonly forbidden: readonly string[];
  /** The term itself, if it is not to be translated. */
  readonly kept?: string;
}

/** Gives the check of one pair of languages. It takes texts whose syntax is blanked. */
export function glossaryCheck(
  glossary: Glossary,
  tags: { from: string; to: string },
): (source: string, target: string) => Fault[] {
  const [from, to] = [tags.from, tags.to].map(primaryLanguage);
  const demands: [string, Demand][] = [];
  const banned = new Set<string>();
  for (const { terms, untranslatable } of glossary) {
    const sources = termsIn(terms, "source", tags.from).map(({ text }) => text);
    const targets = termsIn(terms, "target", tags.to);
    const accepted = targets.flatMap(({ text, forbidden }) => (forbidden ? [] : text));
    const forbidden = targets.flatMap(({ text, forbidden }) => (forbidden ? text : []));
    if (sources.length === 0) for (const text of forbidden) banned.add(text);
    for (const text of sources) {
      if (untranslatable)
        demands.push([text, { accepted: [text, ...accepted], forbidden, kept: text }]);
      else if (targets.length > 0) demands.push([text, { accepted, forbidden }]);
    }
  }
  const inSource = new TermFinder(from, demands);
  // With the accepted terms too, as one of them may hold a forbidden word.
  const known = demands.flatMap(([, { accepted, forbidden }]) => [...accepted, ...forbidden]);
  const inTarget = new TermFinder(
    to,
    Array.from(new Set([...known, ...banned]), (text) => [text, text] as const),
  );

  return (source, target) => {
    const used = inTarget.find(target);
    const faults = used
      .filter(({ values }) => values.every((text) => banned.has(text)))
      .map((word) => forbiddenFault(word, []));
    for (const { values, ...term } of inSource.find(source)) {
      // The brand "Signal" is not the word "signal".
      const asked = values.filter(
        ({ kept }) => !kept || !/\p{Lu}/u.test(kept) || /\p{Lu}/u.test(term.text),
      );
      const accepted = [...new Set(asked.flatMap((demand) => demand.accepted))];
      const isForbidden = (text: string) =>
        !accepted.includes(text) && asked.some(({ forbidden }) => forbidden.includes(text));
      const wrong = used.find((word) => word.values.every(isForbidden));
      if (wrong) faults.push(forbiddenFault(wrong, accepted));
      else if (accepted.length > 0 && !accepted.some((text) => mentions(target, text, to))) {
        const reason = asked.every(({ kept }) => kept)
          ? `The glossary leaves "${accepted[0]}" untranslated.`
          : `The glossary translates "${term.text}" as ${listed(accepted)}.`;
        faults.push({
          problem: "glossary",
          reason,
          differences: [{ kind: "omission", source: term }],
        });
      }
    }
    return faults.filter(
      ({ reason }, at) => faults.findIndex((each) => each.reason === reason) === at,
    );
  };
}

/** Those of the very tag, or else of its language with no region, or else of any region. */
function termsIn(terms: readonly GlossaryTerm[], side: "source" | "target", tag: string) {
  const spelled = (text: string) => text.toLowerCase().replaceAll("_", "-");
  const own = terms.filter(
    ({ language }) => language === side || primaryLanguage(language) === primaryLanguage(tag),
  );
  const hasRegion = (text: string) => /[-_@]/.test(text);
  const ranks = [
    own.filter(({ language }) => spelled(language) === spelled(tag)),
    own.filter(({ language }) => !hasRegion(language)),
    // Brazil's terms do not bind Portugal, nor China's Taiwan.
    side === "target" && hasRegion(tag) ? [] : own,
  ];
  return ranks.find((rank) => rank.length > 0) ?? [];
}

function forbiddenFault({ values, ...target }: Occurrence<string>, accepted: string[]): Fault {
  const way = accepted.length > 0 ? ` Use ${listed(accepted)}.` : "";
  const reason = `The glossary forbids "${values[0]}".${way}`;
  return { problem: "glossary", reason, differences: [{ kind: "addition", target }] };
}

function listed(terms: string[]): string {
  return terms.map((text) => `"${text}"`).join(" or ");
}
