import { uniqueNames } from "./unique-names.js";
import { codesOf, type InlineCode, type Markup, type TranslationFormat } from "./unit.js";

/** An id of XLIFF 2.0 is an XML name token. */
export const NOT_IN_ID = /[^\p{L}\p{Nd}._:-]/gu;

export interface LabelledCode extends InlineCode {
  /** The id to write, which is its own where the format allows. Twins and partners share it. */
  label: string;
  /** An opening or a closing whose partner is not in this text. */
  isolated: boolean;
}

/** The codes of a unit's source and target, in order. */
export function labelCodes(
  markup: { source: Markup; target: Markup },
  format: TranslationFormat,
): [source: LabelledCode[], target: LabelledCode[]] {
  const labels = new Map<string, string>();
  const unique = uniqueNames();

  function newLabel(id: string): string {
    const number = String(labels.size + 1);
    if (format === "tmx") return number;
    return unique((format === "xliff2" ? id.replace(NOT_IN_ID, "_") : id) || number);
  }

  function labelSide(pieces: Markup): LabelledCode[] {
    const repeats = new Map<string, number>();
    const codes = codesOf(pieces).map((code) => {
      const { kind, id } = code;
      const repeat = repeats.get(`${kind} ${id}`) ?? 0;
      // XLIFF 1.2 lets a placeholder recur under one id, and Angular finds it by that id.
      const mayRecur = format === "xliff" && kind === "standalone" && id !== "";
      if (!mayRecur) repeats.set(`${kind} ${id}`, repeat + 1);
      const key = `${kind === "standalone"} ${repeat} ${id}`;
      const label = labels.get(key) ?? newLabel(id);
      labels.set(key, label);
      return { ...code, label };
    });
    const hasPartner = (label: string) => codes.filter((code) => code.label === label).length === 2;
    return codes.map((code) => ({
      ...code,
      isolated: code.kind !== "standalone" && !hasPartner(code.label),
    }));
  }
  return [labelSide(markup.source), labelSide(markup.target)];
}
