import manifest from "../../../package.json" with { type: "json" };
import { attributes, escapeXml } from "../../escape-xml.js";
import type { Languages } from "../../language-tags.js";
import type { Translation } from "../unit.js";
import type { TranslationWriter } from "../writer.js";
import type { LabelledCode } from "../xml/label-codes.js";
import { attributesIn } from "../xml/own-attributes.js";
import { writeSides } from "../xml/write-markup.js";

export function tmxWriter({ from, to }: Required<Languages>): TranslationWriter {
  const header = attributes({
    creationtool: "clsts",
    creationtoolversion: manifest.version,
    segtype: "sentence",
    "o-tmf": "clsts",
    adminlang: "en",
    srclang: from,
    datatype: "plaintext",
  });
  const head = `<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n  <header${header}/>\n  <body>\n`;
  const property = (type: string, value?: string | number) =>
    value === undefined ? "" : `      <prop type="${type}">${escapeXml(String(value))}</prop>\n`;
  const variant = (language: string, content: string) =>
    `      <tuv${attributes({ "xml:lang": language })}><seg>${content}</seg></tuv>\n`;
  function* body(units: Iterable<Translation>) {
    for (const unit of units) {
      const [source, target] = writeSides(unit, "tmx", writeCode);
      yield [
        `    <tu${attributes({ tuid: unit.id, ...attributesIn("tmx", unit) })}>\n`,
        ...(unit.notes ?? []).map((note) => `      <note>${escapeXml(note)}</note>\n`),
        property("x-context", unit.context),
        property("x-score", unit.score),
        variant(from, source),
        unit.target === undefined ? "" : variant(to, target),
        "    </tu>\n",
      ].join("");
    }
  }
  return { head, body, tail: "  </body>\n</tmx>\n" };
}

function writeCode({ kind, label, native, isolated }: LabelledCode): string {
  const text = escapeXml(native);
  if (kind === "standalone") return `<ph x="${label}">${text}</ph>`;
  if (isolated) return `<it pos="${kind === "open" ? "begin" : "end"}" x="${label}">${text}</it>`;
  return kind === "open"
    ? `<bpt i="${label}" x="${label}">${text}</bpt>`
    : `<ept i="${label}">${text}</ept>`;
}
