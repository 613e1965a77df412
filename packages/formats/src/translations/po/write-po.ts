import type { Languages } from "../../language-tags.js";
import type { Tally } from "../tally.js";
import { groupPlurals, type Translation } from "../unit.js";
import type { TranslationWriter } from "../writer.js";
import { PO_ESCAPES } from "./po-strings.js";
import { ID_COMMENT } from "./read-po.js";

const ESCAPED = new Map([...PO_ESCAPES].map(([letter, character]) => [character, `\\${letter}`]));

export function poWriter(
  { from, to, pluralForms }: Languages & { pluralForms?: string },
  changed: Tally,
): TranslationWriter {
  const settings = {
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    Language: to?.replaceAll("-", "_"),
    "X-Source-Language": from?.replaceAll("-", "_"),
    "Plural-Forms": pluralForms,
  };
  const header = Object.entries(settings).map(([name, value]) =>
    value ? `${name}: ${value}\n` : "",
  );
  const head = field("msgid", "") + field("msgstr", header.join(""));

  // gettext refuses two entries of one context and source, and takes an empty source for the header.
  const repeats = new Map([[JSON.stringify([undefined, ""]), 1]]);
  function distinctContext(context: string | undefined, source: string): string | undefined {
    const key = JSON.stringify([context, source]);
    const count = (repeats.get(key) ?? 0) + 1;
    repeats.set(key, count);
    return count === 1 ? context : distinctContext(`${context ?? ""}#${count}`, source);
  }

  function* body(units: Iterable<Translation>) {
    for (const group of groupPlurals(units)) {
      const { id, score, notes = [], plural, source, target = "" } = group[0];
      const [singular = source, many = singular] = plural?.form === 0 ? plural.sources : [];
      const context = distinctContext(group[0].context, singular);
      if (context !== group[0].context)
        changed.add("repeated entries given a context of their own");
      yield [
        "\n",
        id ? `${ID_COMMENT}${id.replace(/\p{Cc}/gu, " ")}\n` : "",
        ...notes.flatMap((note) => note.split(/\p{Cc}+/u)).map((line) => `#. ${line}\n`),
        score === undefined ? "" : `#. score: ${score}\n`,
        group.some(({ fuzzy }) => fuzzy) ? "#, fuzzy\n" : "",
        context === undefined ? "" : field("msgctxt", context),
        field("msgid", singular),
        ...(plural?.form === 0
          ? [
              field("msgid_plural", many),
              ...group.map((unit, form) => field(`msgstr[${form}]`, unit.target ?? "")),
            ]
          : [field("msgstr", target)]),
      ].join("");
    }
  }
  return { head, body, tail: "" };
}

function field(keyword: string, text: string): string {
  const lines = text.split(/(?<=\n)/);
  return `${keyword} ${(lines.length > 1 ? ["", ...lines] : lines).map(quote).join("\n")}\n`;
}

function quote(text: string): string {
  const octal = (character: string) => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`;
  return `"${text.replace(/["\\]|[^ -\u{10ffff}]/gu, (character) => ESCAPED.get(character) ?? octal(character))}"`;
}
