// Compares what the two sides of an entry have to have in common.
import type { Entry, FileFacts } from "./entry.js";
import { compareCodes, findMisnestedCode } from "./inline-codes.js";
import type { Message, MessagePair } from "./message.js";
import { isOneCount } from "./plurals/cldr.js";
import { countNames, countsOfForm, RUNTIME_COUNTS } from "./plurals/served-counts.js";
import { APOSTROPHE_HINT } from "./syntax/icu.js";
import { findMisnested } from "./syntax/markup.js";
import type { Field } from "./syntax/syntax.js";
import { type Variant, variantsOf } from "./variants.js";

/** The fields of a source that its translation does not print. */
interface Lack {
  readonly of: Message;
  readonly fields: readonly Field[];
  /** A further sentence. */
  readonly note?: string;
}

/** Pango's and HTML's tags that only set a style. */
const STYLE = /^<\/?(?:b|i|u|big|small|span|tt)>$/;
const STYLED_SPAN = /<span [^>]*\b(?:weight|style|size)=/;

/** The reason for a finding, if there is one. */
export function comparePlaceholders(
  entry: Entry,
  pair: MessagePair,
  file: FileFacts,
): string | undefined {
  const { target, forms } = pair;
  const language = file.to;
  const { placeholders = { source: [], target: [] }, defined } = entry;
  const hasCodes = placeholders.source.length + placeholders.target.length > 0;
  if (!hasCodes && target.fields.length === 0 && forms.every(({ fields }) => fields.length === 0))
    return undefined;

  const undeclared = target.fields.find(
    ({ role, name }) => role === "declared" && defined?.has(name) === false,
  );
  if (undeclared)
    return `The translation uses ${undeclared.name}, which its placeholders do not define.`;

  const unknown = target.fields.filter((field) => !forms.some(({ fields }) => has(fields, field)));
  const lack = entry.plural
    ? findLackInForm(entry, pair, file)
    : findLack(pair.source, target, language);
  // A translation may refer to another of its own messages than the source does.
  const isRedirected = unknown.some((field) => isReference(field) && defined?.has(field.name));
  const lost = lack.fields.filter((field) => !(isRedirected && isReference(field)));
  const added = unknown.filter((field) => !isAvailable(field, entry, lost.some(isReference)));
  const codes = compareCodes(placeholders, pair.source.choices.length + target.choices.length > 0);
  // An opening tag that is never closed was not read as one, but it is there.
  const absent = lost.filter(({ role, name }) => role !== "tag" || !target.text.includes(name));
  const lacks = [...spell(lack.of, absent.length > 0 ? absent : lost), ...codes.lacks];
  const adds = [...spell(target, added), ...codes.adds];
  // In gettext no code stands behind such a tag, so a translation may stress its words otherwise.
  const isRestyled =
    file.format === "po" &&
    (adds.length > 0 || STYLED_SPAN.test(target.text)) &&
    !findMisnestedTag(pair, language) &&
    pair.source.fields.some(({ name }) => STYLE.test(name)) &&
    [...lacks, ...adds].every((name) => STYLE.test(name));
  if (lacks.length + adds.length > 0 && !isRestyled) {
    const isQuoted = lacks.some(
      (field) => /^[{<]/.test(field) && target.text.includes(`'${field}`),
    );
    return [describe(lacks, adds), isQuoted ? `${APOSTROPHE_HINT}.` : lack.note]
      .filter(Boolean)
      .join(" ");
  }
  const misnested = findMisnestedTag(pair, language) ?? findMisnestedCode(placeholders);
  return misnested && `The translation ${misnested}.`;
}

/** Whether the translation only adds tags, which the program may well take, or show as text. */
export function addsOnlyTags({ source, target }: MessagePair): boolean {
  const added = target.fields.filter((field) => !has(source.fields, field));
  const isKept = source.fields.every((field) => has(target.fields, field));
  return isKept && added.length > 0 && added.every(({ role }) => role === "tag");
}

function has(fields: readonly Field[], { name, type }: Field): boolean {
  return fields.some((field) => field.name === name && field.type === type);
}

function isReference({ role }: Field): boolean {
  return role === "reference" || role === "shared" || role === "declared";
}

/** Whether the runtime has a value for a field that the source does not use. */
function isAvailable(
  { name, role, start, end }: Field,
  { defined, plural }: Entry,
  replacesAnother: boolean,
): boolean {
  if (start === end || (plural && RUNTIME_COUNTS.includes(name)) || defined?.has(name)) return true;
  if (role !== "shared" || replacesAnother) return false;
  // A Fluent file that has terms of its own is taken to have them all.
  return !name.startsWith("-") || ![...(defined ?? [])].some((key) => key.startsWith("-"));
}

function findLack(source: Message, target: Message, language: string): Lack {
  for (const variant of variantsOf(source, target, language)) {
    const fields = variant.source.filter(
      (field) => !has(variant.target, field) && !variant.implied.includes(field.name),
    );
    if (fields.length > 0) return { of: source, fields, note: locate(variant) };
  }
  return { of: source, fields: [] };
}

function locate({ step }: Variant): string | undefined {
  if (!step) return undefined;
  const served =
    step.counts && !isOneCount(step.counts) ? `, which serves ${listCounts(step.counts)}` : "";
  return `See the branch ${step.branch.key}${served}.`;
}

/** A form for many counts follows the general source. One for a single count may follow either, less the count. */
function findLackInForm(
  entry: Entry,
  { source, target, forms }: MessagePair,
  file: FileFacts,
): Lack {
  const language = file.to;
  const general = forms[forms.length - 1];
  const counted = countNames(forms[Math.max(0, forms.length - 2)], general);
  const counts = countsOfForm(entry, file);
  if (!isOneCount(counts)) {
    const lack = findLack(general, target, language);
    if (!lack.fields.some(({ name }) => counted.includes(name))) return lack;
    return { ...lack, note: `This form serves ${listCounts(counts)}.` };
  }
  const lacks = [source, ...forms].map((form) => findLack(form, target, language));
  const isExcused = ({ fields }: Lack) =>
    fields.every(({ name, role }) => counted.includes(name) && role !== "consumed");
  // A source's form for zero may leave out more than the others can.
  const candidates = [lacks[0], ...lacks.slice(-2)];
  return candidates.some(isExcused) ? { of: source, fields: [] } : lacks[0];
}

function listCounts(counts: readonly number[]): string {
  if (!counts.every(Number.isInteger)) return "many counts";
  return counts.slice(0, 3).join(", ") + (counts.length > 3 ? " and more" : "");
}

function findMisnestedTag({ source, target }: MessagePair, language: string): string | undefined {
  const misnested = (fields: readonly Field[]) =>
    findMisnested(fields.filter(({ role }) => role === "tag").map(({ name }) => name));
  for (const variant of variantsOf(source, target, language)) {
    const fault = misnested(variant.target);
    if (fault && !misnested(variant.source)) return fault;
  }
  return undefined;
}

/** As they are written, each once. A tag comes without its attributes. */
function spell({ text }: Message, fields: readonly Field[]): string[] {
  const written = fields.map(({ name, role, start, end }) =>
    role === "tag" || role === "selector" ? name : text.slice(start, end),
  );
  return [...new Set(written)];
}

function describe(lacks: string[], adds: string[]): string {
  const [lacking, added] = [lacks.join(" "), adds.join(" ")];
  if (adds.length === 0) return `The translation lacks ${lacking}.`;
  if (lacks.length === 0) return `The translation has ${added}, which the source does not.`;
  if (lacks.length > 1 && lacks.every((field) => adds.includes(field))) {
    return `The translation takes ${added} in another order than the source. Number them, as in %2$s.`;
  }
  return `The translation has ${added} where the source has ${lacking}.`;
}
