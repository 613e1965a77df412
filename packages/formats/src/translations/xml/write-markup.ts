import { escapeXml } from "../../escape-xml.js";
import type { Markup, Translation, TranslationFormat } from "../unit.js";
import { type LabelledCode, labelCodes } from "./label-codes.js";

/** The source and the target as XML content. `writeCode` spells a code in the format at hand. */
export function writeSides(
  { source, target = "", markup }: Translation,
  format: TranslationFormat,
  writeCode: (code: LabelledCode) => string,
  writeText = escapeXml,
): [source: string, target: string] {
  if (!markup) return [writeText(source), writeText(target)];

  function write(pieces: Markup, codes: LabelledCode[]): string {
    const written = codes.map(writeCode).reverse();
    return pieces
      .map((piece) => (typeof piece === "string" ? writeText(piece) : written.pop()))
      .join("");
  }
  const [sourceCodes, targetCodes] = labelCodes(markup, format);
  return [write(markup.source, sourceCodes), write(markup.target, targetCodes)];
}
