// TermBase eXchange, in the names of 2008 (termEntry, langSet, tig) and 2019 (conceptEntry, langSec, termSec).
import type { DecodeOptions } from "../decoding/decode-text.js";
import type { Source } from "../source.js";
import { openText } from "../translations/text/text-stream.js";
import { openXml } from "../translations/xml/xml-stream.js";
import { childrenOf, textOf, type XmlElement } from "../translations/xml/xml-tree.js";
import { FORBIDDEN, type GlossaryConcept, UNTRANSLATABLE } from "./glossary.js";

const LOOKAHEAD = 65_536;
const STATUS = /status|usageNote|normativeAuthorization|flags|translat/i;

export async function readTbx(source: Source, options: DecodeOptions): Promise<GlossaryConcept[]> {
  const file = await openText(source, options, LOOKAHEAD);
  try {
    const { root, items } = await openXml(file);
    if (root.name !== "martif" && root.name !== "tbx") {
      throw file.fault(root.start, `the root is <${root.name}>, so this is not TBX.`);
    }
    const concepts: GlossaryConcept[] = [];
    for await (const batch of items) {
      const entries = batch.flatMap(({ element }) => named(element, /^(?:term|concept)Entry$/));
      for (const entry of entries) concepts.push(conceptOf(entry));
    }
    return concepts;
  } finally {
    await file.close();
  }
}

function conceptOf(entry: XmlElement): GlossaryConcept {
  const isForbidden = FORBIDDEN.test(entry.attributes["weblate-flags"] ?? "");
  const terms = named(entry, /^langSe[tc]$/).flatMap((section) =>
    named(section, /^(?:n?tig|termSec)$/).map((group) => ({
      text: named(group, /^term$/)
        .map(textOf)
        .join("")
        .trim(),
      language: section.attributes["xml:lang"] ?? section.attributes.lang ?? "",
      forbidden: isForbidden || statusesOf(group).some((status) => FORBIDDEN.test(status)),
    })),
  );
  const statuses = [entry.attributes["weblate-flags"] ?? "", ...statusesOf(entry)];
  return {
    terms: terms.filter(({ text }) => text !== ""),
    untranslatable: statuses.some((status) => UNTRANSLATABLE.test(status)),
  };
}

function statusesOf(parent: XmlElement): string[] {
  return named(parent, /^(?:termNote|descrip|admin)$|:/).flatMap((note) => {
    const [type, value] = [note.attributes.type ?? note.name, textOf(note).trim()];
    if (/^translat(?:e|able)$/i.test(type)) return /^(?:no|false)$/i.test(value) ? "dnt" : [];
    // A note in sentences may say "forbidden" of anything.
    return STATUS.test(type) && value.split(" ").length <= 3 ? value : [];
  });
}

/** The outermost elements of a name, from `element` down. */
function named(element: XmlElement, name: RegExp): XmlElement[] {
  if (name.test(element.name)) return [element];
  return childrenOf(element).flatMap((child) => named(child, name));
}
