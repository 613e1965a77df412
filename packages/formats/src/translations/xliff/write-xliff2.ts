import { attributes, escapeXml, NOT_IN_XML } from "../../escape-xml.js";
import type { Languages } from "../../language-tags.js";
import type { Tally } from "../tally.js";
import type { Translation } from "../unit.js";
import type { TranslationWriter } from "../writer.js";
import { type LabelledCode, NOT_IN_ID } from "../xml/label-codes.js";
import { attributesIn } from "../xml/own-attributes.js";
import { writeSides } from "../xml/write-markup.js";
import { stateIn } from "./states.js";
import { unitIds } from "./unit-ids.js";

/** XLIFF 2.0. */
export function xliff2Writer({ from, to }: Required<Languages>, changed: Tally): TranslationWriter {
  const languages = attributes({ srcLang: from, trgLang: to });
  const head =
    '<?xml version="1.0" encoding="UTF-8"?>\n' +
    `<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0"${languages}>\n` +
    '  <file id="f1" xml:space="preserve">\n';
  const idOf = unitIds(changed, (id) => id.replace(NOT_IN_ID, "_"));
  function* body(units: Iterable<Translation>) {
    for (const unit of units) {
      yield unitLines(unit, idOf(unit))
        .map((line) => `    ${line}\n`)
        .join("");
    }
  }
  return { head, body, tail: "  </file>\n</xliff>\n" };
}

function unitLines(unit: Translation, id: string): string[] {
  const references = new Map<string, string>();
  function writeCode({ kind, label, native, equivalent, display, isolated }: LabelledCode): string {
    if (native && !references.has(native)) references.set(native, `d${references.size + 1}`);
    const name = { open: "sc", close: "ec", standalone: "ph" }[kind];
    return `<${name}${attributes({
      [kind === "close" && !isolated ? "startRef" : "id"]: label,
      isolated: isolated ? "yes" : undefined,
      dataRef: references.get(native),
      equiv: equivalent,
      disp: display,
    })}/>`;
  }
  const [source, target] = writeSides(unit, "xliff2", writeCode, writeText);
  const data = Array.from(
    references,
    ([native, reference]) => `<data id="${reference}">${writeText(native)}</data>`,
  );
  const state = unit.target === undefined ? "initial" : stateIn("xliff2", unit);
  const translate = unit.locked ? "no" : undefined;
  const notes = (unit.notes ?? []).map((note) => `<note>${escapeXml(note)}</note>`);
  if (unit.score !== undefined) notes.push(`<note category="score">${unit.score}</note>`);
  return [
    `<unit${attributes({ id, name: unit.context, translate, ...attributesIn("xliff2", unit) })}>`,
    notes.length > 0 && `  <notes>${notes.join("")}</notes>`,
    data.length > 0 && `  <originalData>${data.join("")}</originalData>`,
    `  <segment state="${state}">`,
    `    <source>${source}</source>`,
    unit.target !== undefined && `    <target>${target}</target>`,
    "  </segment>",
    "</unit>",
  ].filter((line) => line !== false);
}

/** Alone of the XML formats, this one has an element for the characters that XML cannot hold. */
function writeText(text: string): string {
  const hex = (character: string) =>
    character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return text
    .split(new RegExp(`(${NOT_IN_XML.source})`, "u"))
    .map((piece, index) => (index % 2 === 0 ? escapeXml(piece) : `<cp hex="${hex(piece)}"/>`))
    .join("");
}
