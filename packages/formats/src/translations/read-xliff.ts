import { type Contents, type Entry, Tally } from "./contents.js";
import { chooseTag, distinctTags, foldTag, type Languages, languageError } from "./languages.js";
import { orient } from "./orient.js";
import { readMarkup } from "./read-markup.js";
import { markedUpUnit, type TranslationUnit } from "./unit.js";
import type { WholeText } from "./whole-text.js";
import {
  childOf,
  childrenOf,
  countBelow,
  spanWithIndent,
  textOf,
  type XmlElement,
} from "./xml-tree.js";

/** XLIFF 1.x and 2.x. */
export function readXliff(file: WholeText, root: XmlElement, wanted: Languages): Contents {
  const { version = "", srcLang, trgLang } = root.attributes;
  const isSecond = version.startsWith("2") || srcLang !== undefined;
  const all = childrenOf(root, "file");
  const { parts, from, to } = isSecond
    ? { parts: all, from: srcLang || undefined, to: trgLang || undefined }
    : chooseParts(file.name, all, wanted);
  const unread = new Tally();
  unread.add("files in other languages", all.length - parts.length);

  function entriesOf(element: XmlElement, inherited: boolean): Entry[] {
    const { translate, restype } = element.attributes;
    const translatable = translate === undefined ? inherited : translate !== "no";
    const isPlural = restype === "x-gettext-plurals";
    if (!isPlural && element.name !== (isSecond ? "unit" : "trans-unit")) {
      const children = element.name === "bin-unit" ? [] : childrenOf(element);
      return children.flatMap((child) => entriesOf(child, translatable));
    }
    if (!translatable || restype === "x-gettext-domain-header") {
      unread.add("units that are not to be translated");
      return [];
    }
    const read = isSecond ? segmentsOf : isPlural ? pluralFormsOf : transUnitOf;
    return [{ ...spanWithIndent(file, element), units: [read(file, element)].flat() }];
  }

  for (const part of parts) {
    unread.add("notes", countBelow(part, ["note"]));
    unread.add("alternative translations", countBelow(part, ["alt-trans", "mtc:match"]));
    unread.add("annotations", countBelow(part, ["mrk", "sm"]));
  }
  const entries = parts.flatMap((part) => entriesOf(part, true));
  const format = isSecond ? "xliff2" : "xliff";
  return orient(file.name, { format, from, to, entries, unread }, wanted);
}

/** In XLIFF 1, each `file` element has its own languages. */
function chooseParts(name: string, all: XmlElement[], wanted: Languages) {
  const tagsOf = (parts: XmlElement[], side: string) =>
    distinctTags(parts.flatMap(({ attributes }) => attributes[side] || []));
  const everyTag = distinctTags([
    ...tagsOf(all, "source-language"),
    ...tagsOf(all, "target-language"),
  ]);

  function narrow(parts: XmlElement[], side: string, tag?: string): XmlElement[] {
    const tags = tagsOf(parts, side);
    if (tags.length < 2) return parts;
    if (tag === undefined) throw languageError(name, `has more than one ${side}`, everyTag);
    const chosen = foldTag(chooseTag(name, tag, tags));
    return parts.filter(({ attributes }) => foldTag(attributes[side] ?? "") === chosen);
  }
  const parts = narrow(narrow(all, "target-language", wanted.to), "source-language", wanted.from);
  const [from, to] = ["source-language", "target-language"].map((side) =>
    tagsOf(parts, side).at(0),
  );
  return { parts, from, to };
}

function sidesOf(
  file: WholeText,
  element: XmlElement,
  data?: Map<string | undefined, string>,
): TranslationUnit {
  const [source, target] = ["source", "target"].map((name) => {
    const side = childOf(element, name);
    return side && readMarkup(side, data);
  });
  if (source) return markedUpUnit(file.lineAt(element.start), source, target);
  throw file.fault(
    element.start,
    `a <${element.name}> has no <source>. Add it, or remove the unit.`,
  );
}

function transUnitOf(file: WholeText, element: XmlElement): TranslationUnit {
  const unit = sidesOf(file, element);
  const { id, resname } = element.attributes;
  const named = childrenOf(element, "context-group")
    .flatMap((group) => childrenOf(group, "context"))
    .find(({ attributes }) =>
      /^x-(gettext-msgctxt|context)$/.test(attributes["context-type"] ?? ""),
    );
  const context = named ? textOf(named) : resname !== id && resname;
  const state = childOf(element, "target")?.attributes.state ?? "";
  if (id) unit.id = id;
  if (context) unit.context = context;
  if (unit.target !== undefined && /^(new$|needs-)/.test(state)) unit.fuzzy = true;
  return unit;
}

function pluralFormsOf(file: WholeText, group: XmlElement): TranslationUnit[] {
  const forms = childrenOf(group, "trans-unit").map((element) => transUnitOf(file, element));
  const sources = forms.slice(0, 2).map(({ source }) => source);
  return forms.map((unit, form) => ({ ...unit, plural: { form, sources } }));
}

function segmentsOf(file: WholeText, element: XmlElement): TranslationUnit[] {
  const { id, name } = element.attributes;
  const originals = childrenOf(childOf(element, "originalData"), "data");
  const data = new Map(originals.map((item) => [item.attributes.id, readMarkup(item).join("")]));
  const segments = childrenOf(element, "segment");
  return segments.map((segment, index) => {
    const unit = sidesOf(file, segment, data);
    if (id) unit.id = segments.length > 1 ? `${id}:${segment.attributes.id ?? index + 1}` : id;
    if (name) unit.context = name;
    if (unit.target !== undefined && segment.attributes.state === "initial") unit.fuzzy = true;
    return unit;
  });
}
