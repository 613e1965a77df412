import { quoteExcerpt } from "../../escape.js";
import { Tally } from "../../translations/tally.js";
import type { WholeText } from "../../translations/text/whole-text.js";
import {
  childrenOf,
  spanWithIndent,
  textOf,
  type XmlElement,
} from "../../translations/xml/xml-tree.js";
import {
  inBlocks,
  keyed,
  type LocaleContents,
  type LocaleEntry,
  type LocaleFault,
  PLURAL_CATEGORIES,
} from "../locale.js";
import { androidText, multiplatformText } from "./android-text.js";

/** Such as `@string/ok`, `@android:string/ok` and `?attr/title`. */
const REFERENCE =
  /^\s*(?:@null|@empty|@[*+]?(?:[\w.]+:)?\w+\/[\w.]+|\?(?:[\w.]+:)?(?:attr\/)?[a-zA-Z][\w.]*)\s*$/;
const MULTIPLATFORM = /(?:^|[/\\])(?:composeResources|moko-resources|MR)[/\\]/;
const UNTRANSLATED_FILE = /(?:^|[/\\])donottranslate[^/\\]*$/;

/** Android's strings, plurals and string arrays. */
export function readAndroid(file: WholeText, root: XmlElement): LocaleContents {
  const unread = new Tally();
  const faults: LocaleFault[] = [];
  const readText = MULTIPLATFORM.test(file.name) ? multiplatformText : androidText;
  const isFileLocked = UNTRANSLATED_FILE.test(file.name);

  function entryOf(name: ReturnType<typeof keyed>, element: XmlElement, resource: XmlElement) {
    const says = (attribute: string, value: RegExp) =>
      [element, resource, root].some(({ attributes }) => value.test(attributes[attribute] ?? ""));
    const { text, fault } = readText(element);
    const line = file.lineAt(element.start);
    if (fault) faults.push({ line, reason: fault, key: name.key });
    const locked =
      isFileLocked || says("translatable", /^false$/i) || REFERENCE.test(textOf(element));
    const note = (element.comment ?? resource.comment)?.trim();
    const entry: LocaleEntry = { ...name, line, text };
    if (locked) entry.locked = true;
    if (says("tools:ignore", /\bMissingTranslation\b/)) entry.optional = true;
    if (says("formatted", /^false$/i)) entry.formatted = false;
    if (note) entry.note = note;
    return entry;
  }

  function entriesOf(resource: XmlElement): LocaleEntry[] {
    const { name, type, product } = resource.attributes;
    const kind = resource.name === "item" ? type : resource.name;
    if (kind !== "string" && kind !== "plurals" && kind !== "string-array") {
      if (name !== undefined) unread.add("resources that are not text");
      return [];
    }
    if (!name) throw file.fault(resource.start, `<${kind}> has no name. Give it one.`);
    const variant = product === "default" ? "" : product;
    if (kind === "string") return [entryOf(keyed(name, variant), resource, resource)];
    return childrenOf(resource, "item").flatMap((item, at) => {
      if (kind === "string-array") return entryOf(keyed(`${name}.${at}`, variant), item, resource);
      const form = item.attributes.quantity?.trim() ?? "";
      if (PLURAL_CATEGORIES.includes(form))
        return entryOf(keyed(name, variant, form), item, resource);
      const reason = `The quantity ${quoteExcerpt(form)} is none of ${PLURAL_CATEGORIES.join(", ")}.`;
      faults.push({ line: file.lineAt(item.start), reason, key: name });
      return [];
    });
  }

  const blocks = childrenOf(root).map((resource) => ({
    ...spanWithIndent(resource),
    entries: entriesOf(resource),
  }));
  const language = root.attributes["tools:locale"]?.replace(/[-_]r?(?=[A-Z]{2}$)/, "-");
  return { format: "android", language, faults, unread, ...inBlocks(blocks) };
}
