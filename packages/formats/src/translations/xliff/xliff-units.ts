// The units of one `trans-unit` or plural group of XLIFF 1, or of one `unit` of XLIFF 2.

import type { Tally } from "../tally.js";
import type { TextStream } from "../text/text-stream.js";
import { markedUpUnit, type TranslationUnit } from "../unit.js";
import { ownAttributes } from "../xml/own-attributes.js";
import { type OriginalData, readMarkup } from "../xml/read-markup.js";
import { childOf, childrenOf, textOf, type XmlElement } from "../xml/xml-tree.js";
import { type Segment, segmentsOf, wholeOf } from "./segments.js";

const READ_ATTRIBUTES = ["id", "name", "resname", "translate"];

interface Shared {
  context?: string;
  data?: OriginalData;
}

export function xliffUnits(file: TextStream, unread: Tally) {
  function unitsOf(parent: XmlElement, segments: Segment[], { context, data }: Shared) {
    const { id } = parent.attributes;
    const format = parent.name === "unit" ? "xliff2" : "xliff";
    const attributes = ownAttributes(parent, format, READ_ATTRIBUTES, unread);
    const notes = childrenOf(childOf(parent, "notes") ?? parent, "note").map(textOf);
    const units = segments.map(({ element, source, target, state, isDraft, id: own }, index) => {
      if (!source) {
        const problem = `a <${element.name}> has no <source>. Add it, or remove the unit.`;
        throw file.fault(element.start, problem);
      }
      const unit = markedUpUnit(
        file.lines.lineAt(element.start),
        readMarkup(source, unread, data),
        target && readMarkup(target, unread, data),
      );
      if (id) unit.id = segments.length > 1 ? `${id}:${own ?? index + 1}` : id;
      const verbatim = verbatimOf(source);
      if (verbatim.length > 0) unit.verbatim = verbatim;
      if (context) unit.context = context;
      if (isDraft && unit.target !== undefined) unit.fuzzy = true;
      if (state && state !== "translated" && unit.target !== undefined) unit.state = state;
      if (notes.length > 0 && index === 0) unit.notes = notes;
      return Object.assign(unit, attributes);
    });
    const codesOf = (side: "source" | "target") =>
      units.flatMap(({ placeholders }) => placeholders[side]);
    if (
      units.length > 1 &&
      units.every(({ target }) => target !== undefined) &&
      units.some(({ markup }) => markup)
    ) {
      const unit = { source: codesOf("source"), target: codesOf("target") };
      for (const { placeholders } of units) placeholders.unit = unit;
    }
    return units;
  }

  function ofTransUnit(
    element: XmlElement,
    segments = segmentsOf(element, unread),
  ): TranslationUnit[] {
    return unitsOf(element, segments, { context: contextOf(element) });
  }

  function ofPluralGroup(group: XmlElement): TranslationUnit[] {
    const forms = childrenOf(group, "trans-unit").flatMap((form) =>
      ofTransUnit(form, [wholeOf(form)]),
    );
    const sources = forms.slice(0, 2).map(({ source }) => source);
    return forms.map((unit, form) => ({ ...unit, plural: { form, sources } }));
  }

  function ofUnit(unit: XmlElement): TranslationUnit[] {
    const originals = childrenOf(childOf(unit, "originalData"), "data");
    const data = new Map(
      originals.map((item) => [item.attributes.id, readMarkup(item, unread).join("")]),
    );
    const segments = childrenOf(unit, "segment").map((element) => ({
      ...wholeOf(element),
      id: element.attributes.id,
      state: element.attributes.state,
      isDraft: element.attributes.state === "initial",
    }));
    unread.add("parts between segments", childrenOf(unit, "ignorable").length);
    return unitsOf(unit, segments, { context: unit.attributes.name, data });
  }

  return { ofTransUnit, ofPluralGroup, ofUnit };
}

function verbatimOf(element: XmlElement): string[] {
  const { translate, mtype } = element.attributes;
  if (translate === "no" || mtype === "protected") return [textOf(element)];
  return childrenOf(element).flatMap(verbatimOf);
}

function contextOf(transUnit: XmlElement): string | undefined {
  const { id, resname } = transUnit.attributes;
  const named = childrenOf(transUnit, "context-group")
    .flatMap((group) => childrenOf(group, "context"))
    .find(({ attributes }) =>
      /^x-(gettext-msgctxt|context)$/.test(attributes["context-type"] ?? ""),
    );
  if (named) return textOf(named);
  return resname === id ? undefined : resname;
}
