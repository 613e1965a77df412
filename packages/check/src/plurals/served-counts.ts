// Which counts a plural form serves, and which field prints the count.
import type { Entry, FileFacts } from "../entry.js";
import type { Message } from "../message.js";
import type { Branch, Choice } from "../syntax/syntax.js";
import { countsOf, countsOfNumbered } from "./cldr.js";
import { readPluralRule } from "./plural-rule.js";

/** i18next, Rails and Qt pass the count under these names to every form. */
export const RUNTIME_COUNTS = ["{{count}}", "%{count}", "%n"];
const COUNT_NAME = /count|num|total|amount|quantity|qty|^\W+n\W*$/i;
const INTEGER_TYPE = /^(?!date)[a-z]*[du]|<PRI/i;

/** For an entry that is one form of a plural. */
export function countsOfForm(
  { plural, flags }: Entry,
  { to: language, pluralForms: rule }: FileFacts,
): readonly number[] {
  if (plural === undefined) return [];
  const { form, isOrdinal } = plural;
  if (typeof form === "string") return countsOf(form, language, isOrdinal ? "ordinal" : "cardinal");
  if (rule === undefined) return countsOfNumbered(form, language);
  const read = readPluralRule(rule);
  const counts = "forms" in read ? (read.forms[form] ?? []) : [];
  const [, least = 0, most = Infinity] = /range: *(\d+)\.\.(\d+)/.exec(flags?.join() ?? "") ?? [];
  return counts.filter((count) => count >= Number(least) && count <= Number(most));
}

export function countsOfBranch(
  { kind, branches, fallback }: Choice,
  branch: Branch,
  language: string,
): readonly number[] {
  if (branch.key.startsWith("=") && branch !== fallback) return [Number(branch.key.slice(1))];
  const type = kind === "ordinal" ? kind : "cardinal";
  if (branch === fallback) return countsOf("other", language, type);
  return countsOf(branch.key, language, type).filter(
    (count) => !branches.some(({ key }) => key === `=${count}`),
  );
}

export function isNamedAsCount(name: string): boolean {
  return COUNT_NAME.test(name);
}

/** The names of the fields that may print the count, by the best evidence in the source's forms. */
export function countNames(singular: Message, general: Message): string[] {
  const fields = general.fields.filter(
    ({ role }) => role === undefined || role === "consumed" || role === "declared",
  );
  const inSingular = (name: string) => singular.fields.find((field) => field.name === name);
  const evidence = [
    fields.filter(({ name }) => RUNTIME_COUNTS.includes(name)),
    fields.filter(({ name }) => !inSingular(name)),
    fields.filter(({ name, type = "" }) => INTEGER_TYPE.test(type) || isNamedAsCount(name)),
    // A count that was formatted beforehand still governs the words after it.
    fields.filter(
      ({ name, end }) =>
        (singular.text === general.text && fields.length === 1) ||
        wordsAfter(singular, inSingular(name)?.end) !== wordsAfter(general, end),
    ),
  ];
  return evidence.find((found) => found.length > 0)?.map(({ name }) => name) ?? [];
}

/** Enough for "new files", and none beyond the next field. */
function wordsAfter({ text, fields }: Message, end = 0): string {
  const next = fields.find(({ start, role }) => start >= end && role !== "tag")?.start;
  return text.slice(end, next).trim().split(/\s+/, 3).join(" ");
}
