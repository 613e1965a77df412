import { escapeXml } from "./escape-xml.js";
import { codesOf, type InlineCode, type Markup, type Translation } from "./unit.js";

export interface NumberedCode extends Omit<InlineCode, "id"> {
  /** From 1 in each unit, as every format accepts. Twins and partners share it. */
  number: number;
  /** An opening or a closing whose partner is not in this text. */
  isolated: boolean;
}

/** The source and the target as XML content. `writeCode` spells a code in the format at hand. */
export function writeSides(
  { source, target = "", markup }: Translation,
  writeCode: (code: NumberedCode) => string,
  writeText = escapeXml,
): [source: string, target: string] {
  if (!markup) return [writeText(source), writeText(target)];
  const numbers = new Map<string, number>();

  function write(pieces: Markup): string {
    const repeats = new Map<string, number>();
    const codes = codesOf(pieces).map(({ kind, id, native }) => {
      const repeat = repeats.get(`${kind} ${id}`) ?? 0;
      repeats.set(`${kind} ${id}`, repeat + 1);
      const key = `${kind === "standalone"} ${repeat} ${id}`;
      const number = numbers.get(key) ?? numbers.size + 1;
      numbers.set(key, number);
      return { kind, native, number };
    });
    const hasPartner = ({ number }: { number: number }) =>
      codes.filter((code) => code.number === number).length === 2;
    const written = codes.map((code) =>
      writeCode({ ...code, isolated: code.kind !== "standalone" && !hasPartner(code) }),
    );
    return pieces
      .map((piece) => (typeof piece === "string" ? writeText(piece) : written.shift()))
      .join("");
  }
  return [write(markup.source), write(markup.target)];
}
