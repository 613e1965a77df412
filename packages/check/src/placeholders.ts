import type { Entry, Fault } from "./entry.js";
import { type Message, readMessage } from "./message.js";
import { impliesCount, pluralForms } from "./plurals.js";

/** The placeholders that may stand for a plural's count: integer fields, and the usual names. */
const COUNT = /^%.* (?:\w*[du]|<PRI\w+>)$|^\{?(?:count|n|num\w*|0|1)\}?$|^%(?:count|n|num\w*) s$/;

export function comparePlaceholders(
  { placeholders: codes, plural }: Entry,
  [source, target]: readonly [Message, Message],
  language: string,
): Fault | undefined {
  if (source.broken) return undefined;
  if (target.broken) {
    return { problem: "placeholders", reason: "The translation is not valid ICU MessageFormat." };
  }
  if (source.isDatePattern || (target.isDatePattern && isOnlyFields(source))) return undefined;

  const forms = [source, ...(plural?.sources.map(readMessage) ?? [])];
  const extra = [...target.placeholders].filter(
    ([name]) => !forms.some((form) => form.placeholders.has(name)),
  );
  const absent = [...source.placeholders].filter(([name]) => !target.placeholders.has(name));
  const names = [...source.placeholders.keys()];
  // A count that was formatted beforehand comes as a %s.
  const count = names.some((name) => COUNT.test(name)) ? COUNT : /^%\d+ s$/;
  const dropsCount = absent.length === 1 && count.test(absent[0][0]);
  const isExcused = plural !== undefined && dropsCount && impliesCount(plural.form, language);

  const written = (fields: [string, string][]) => fields.map(([, field]) => field);
  const lacks = [...(isExcused ? [] : written(absent)), ...surplus(codes?.source, codes?.target)];
  const adds = [...written(extra), ...surplus(codes?.target, codes?.source)];
  if (lacks.length + adds.length === 0) return undefined;
  return { problem: "placeholders", reason: describe(lacks, adds) };
}

/** An ICU plural that tells counts apart, but has no branch for some that the language needs. */
export function findMissingBranches({ plurals }: Message, language: string): Fault | undefined {
  for (const { value, options, pluralType } of plurals) {
    if (Object.keys(options).length === 1) continue;
    const lacking = [...pluralForms(language, pluralType)]
      .filter(([name, counts]) => !options[name] && counts.some((count) => !options[`=${count}`]))
      .filter(([, counts]) => !(options["=1"] && counts.every((count) => count <= 1)))
      .map(([name]) => name);
    if (lacking.length === 0) continue;
    const reason = `The plural of {${value}} has no branch for ${lacking.join(" or ")}.`;
    return { problem: "missing", reason };
  }
  return undefined;
}

/** Such as "%x" or "%e", which printf and strftime share. */
function isOnlyFields({ prose }: Message): boolean {
  return !/\p{L}/u.test(prose);
}

/** What `a` has more often than `b`. */
function surplus(a: readonly string[] = [], b: readonly string[] = []): string[] {
  const spare = new Map<string, number>();
  for (const code of b) spare.set(code, (spare.get(code) ?? 0) + 1);
  return a.filter((code) => {
    const count = spare.get(code) ?? 0;
    spare.set(code, count - 1);
    return count <= 0;
  });
}

function describe(lacks: string[], adds: string[]): string {
  const [lacking, added] = [lacks.join(" "), adds.join(" ")];
  if (adds.length === 0) return `The translation lacks ${lacking}.`;
  if (lacks.length === 0) return `The translation has ${added}, which the source does not.`;
  return `The translation has ${added} where the source has ${lacking}.`;
}
