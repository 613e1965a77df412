import { compareBranches, onlySelects } from "./branches.js";
import type { Entry, Fault } from "./entry.js";
import { type Message, readMessage, withoutAttributes } from "./message.js";
import { impliesCount } from "./plurals.js";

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
  const lists = [codes?.source.length, codes?.target.length];
  if (source.placeholders.size + target.placeholders.size === 0 && !lists.some(Boolean))
    return undefined;

  const forms = [source, ...(plural?.sources.map(readMessage) ?? [])];
  const extra = [...target.placeholders].filter(
    ([name]) => !forms.some((form) => form.placeholders.has(name)),
  );
  const absent = [...source.placeholders].filter(
    ([name]) => !target.placeholders.has(name) && !(source.icu && onlySelects(source.icu, name)),
  );
  const names = [...source.placeholders.keys()];
  // A count that was formatted beforehand comes as a %s.
  const count = names.some((name) => COUNT.test(name)) ? COUNT : /^%\d+ s$/;
  const dropsCount = absent.length === 1 && count.test(absent[0][0]);
  const isExcused = plural !== undefined && dropsCount && impliesCount(plural.form, language);

  const written = (fields: [string, string][]) => fields.map(([, field]) => field);
  const lacks = [...(isExcused ? [] : written(absent)), ...surplus(codes?.source, codes?.target)];
  const adds = [...written(extra), ...surplus(codes?.target, codes?.source)];
  if (lacks.length + adds.length === 0) {
    return source.icu && target.icu && compareBranches(source.icu, target.icu);
  }
  return { problem: "placeholders", reason: describe(lacks, adds) };
}

/** Such as "%x" or "%e", which printf and strftime share. */
function isOnlyFields({ prose }: Message): boolean {
  return !/\p{L}/u.test(prose);
}

/** What `a` has more often than `b`. */
function surplus(a: readonly string[] = [], b: readonly string[] = []): string[] {
  const spare = new Map<string, number>();
  for (const code of b.map(withoutAttributes)) spare.set(code, (spare.get(code) ?? 0) + 1);
  return a.map(withoutAttributes).filter((code) => {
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
