import { attributes, escapeXml } from "../../escape-xml.js";
import type { Languages } from "../../language-tags.js";
import type { Tally } from "../tally.js";
import { groupPlurals, type Translation } from "../unit.js";
import type { TranslationWriter } from "../writer.js";
import type { LabelledCode } from "../xml/label-codes.js";
import { attributesIn } from "../xml/own-attributes.js";
import { writeSides } from "../xml/write-markup.js";
import { stateIn } from "./states.js";
import { unitIds } from "./unit-ids.js";

/** XLIFF 1.2. */
export function xliffWriter({ from, to }: Required<Languages>, changed: Tally): TranslationWriter {
  const languages = attributes({ "source-language": from, "target-language": to });
  const head =
    '<?xml version="1.0" encoding="UTF-8"?>\n' +
    '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">\n' +
    `  <file original="translations" datatype="plaintext"${languages}>\n    <body>\n`;
  const idOf = unitIds(changed);
  function* body(units: Iterable<Translation>) {
    for (const group of groupPlurals(units)) {
      const isPlural = group[0].plural?.form === 0;
      const lines = group.flatMap((unit) => transUnit(unit, idOf(unit)));
      const wrapped = isPlural
        ? ['<group restype="x-gettext-plurals">', ...lines.map((line) => `  ${line}`), "</group>"]
        : lines;
      yield wrapped.map((line) => `      ${line}\n`).join("");
    }
  }
  return { head, body, tail: "    </body>\n  </file>\n</xliff>\n" };
}

function transUnit(unit: Translation, id: string): string[] {
  const [source, target] = writeSides(unit, "xliff", writeCode);
  const { context, score, notes = [] } = unit;
  const state = attributes({ state: stateIn("xliff", unit) });
  const translate = unit.locked ? "no" : undefined;
  const approved = unit.fuzzy ? "no" : undefined;
  return [
    `<trans-unit${attributes({ id, approved, translate, ...attributesIn("xliff", unit) })} xml:space="preserve">`,
    `  <source>${source}</source>`,
    unit.target !== undefined && `  <target${state}>${target}</target>`,
    context !== undefined &&
      `  <context-group><context context-type="x-context">${escapeXml(context)}</context></context-group>`,
    ...notes.map((note) => `  <note>${escapeXml(note)}</note>`),
    score !== undefined && `  <note from="clsts">score: ${score}</note>`,
    "</trans-unit>",
  ].filter((line) => line !== false);
}

function writeCode({ kind, label, native, equivalent, isolated }: LabelledCode): string {
  const text = escapeXml(native);
  const named = attributes({ id: label, "equiv-text": equivalent });
  if (isolated) return `<it${named} pos="${kind}">${text}</it>`;
  const [filled, empty] = { open: ["bpt", "bx"], close: ["ept", "ex"], standalone: ["ph", "x"] }[
    kind
  ];
  return native ? `<${filled}${named}>${text}</${filled}>` : `<${empty}${named}/>`;
}
