import type { Languages } from "../../language-tags.js";
import type { Contents, Entry } from "../contents.js";
import { orient } from "../orient.js";
import { Tally } from "../tally.js";
import type { TextStream } from "../text/text-stream.js";
import { plainUnit, type TranslationUnit } from "../unit.js";
import type { XmlStream } from "../xml/xml-stream.js";
import { childOf, childrenOf, spanWithIndent, type XmlElement } from "../xml/xml-tree.js";
import { numerusRule } from "./numerus-rules.js";

/** Qt Linguist's `.ts`. */
export function readQt(file: TextStream, xml: XmlStream, wanted: Languages): Contents {
  const { sourcelanguage, language } = xml.root.attributes;
  const [from, to] = [sourcelanguage, language].map(
    (tag) => tag?.replaceAll("_", "-") || undefined,
  );
  const rule = numerusRule(to ?? wanted.to ?? "");
  const unread = new Tally();

  /** Of a translation in several lengths, the first is the one that Qt prefers. */
  function wordingOf(element: XmlElement | undefined): string {
    const [longest = element, ...shorter] = childrenOf(element, "lengthvariant");
    unread.add("shorter variants", shorter.length);
    return textOf(longest);
  }

  function formsOf(translation: XmlElement | undefined): string[] {
    const forms = childrenOf(translation, "numerusform").map(wordingOf);
    if (forms.length === 0) forms.push(textOf(translation).trim());
    const count = rule?.count ?? forms.length;
    // Tools that go by CLDR write more forms than Qt has.
    unread.add("plural forms that Qt never shows", forms.slice(count).filter(Boolean).length);
    return Array.from({ length: count }, (_, form) => forms[form] ?? "");
  }

  function unitsOf(message: XmlElement, scope: string): TranslationUnit[] {
    const translation = childOf(message, "translation");
    const type = translation?.attributes.type;
    if (type === "vanished" || type === "obsolete") {
      unread.add("obsolete entries");
      return [];
    }
    const { id, numerus } = message.attributes;
    const source = textOf(childOf(message, "source"));
    if (source === "") {
      unread.add("units with no source text");
      return [];
    }
    const disambiguation = textOf(childOf(message, "comment"));
    const context = disambiguation ? `${scope}|${disambiguation}` : scope;
    const notes = ["extracomment", "translatorcomment"]
      .map((name) => textOf(childOf(message, name)))
      .filter(Boolean);
    unread.add("locations in the code", childrenOf(message, "location").length);
    unread.add("earlier source texts", childrenOf(message, "oldsource").length);
    const line = file.lines.lineAt(message.start);
    const isPlural = numerus === "yes";
    return (isPlural ? formsOf(translation) : [wordingOf(translation)]).map((target, form) => ({
      ...plainUnit(line, source, target),
      ...(id && { id }),
      ...(context && { context }),
      ...(isPlural && { plural: { form, sources: [source, source] } }),
      ...(type === "unfinished" && target !== "" && { fuzzy: true }),
      ...(notes.length > 0 && { notes }),
    }));
  }

  function entriesOf(element: XmlElement, scope = ""): Entry[] {
    if (element.name === "message") {
      return [{ ...spanWithIndent(element), units: unitsOf(element, scope) }];
    }
    if (element.name !== "context") return [];
    const name = textOf(childOf(element, "name"));
    return childrenOf(element).flatMap((child) => entriesOf(child, name));
  }

  async function* entries(): AsyncGenerator<Entry[]> {
    for await (const items of xml.items) yield items.flatMap(({ element }) => entriesOf(element));
  }
  const pluralForms = rule?.header;
  return orient(
    file.name,
    { format: "qt", from, to, pluralForms, entries: entries(), unread },
    wanted,
  );
}

/** `<byte value="x1b"/>` stands for a character that XML cannot hold. */
function textOf(element: XmlElement | undefined): string {
  const pieces = element?.children.map((child) => {
    if (typeof child === "string") return child;
    if (child.name !== "byte") return textOf(child);
    return String.fromCharCode(Number(child.attributes.value?.replace(/^x/, "0x")));
  });
  return pieces?.join("") ?? "";
}
