import { codesOf, type InlineCode, type Markup, type TranslationFormat } from "../unit.js";
import { uniqueNames } from "./unique-names.js";

/** An id of XLIFF 2.0 is an XML name token. */
export const NOT_IN_ID = /[^\p{L}\p{Nd}._:-]|[ªµº]/gu;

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
    const openings = new Map<string, LabelledCode>();
    return codesOf(pieces).map((code) => {
      const { kind, id } = code;
      const repeat = repeats.get(`${kind} ${id}`) ?? 0;
      // XLIFF 1.2 lets a placeholder recur under one id, and Angular finds it by that id.
      const mayRecur = format === "xliff" && kind === "standalone" && id !== "";
      const key = `${kind === "standalone"} ${repeat} ${id}`;
      const opening = kind === "close" ? openings.get(key) : undefined;
      if (kind === "close" && !opening) {
        // A later opening of the same id is not its partner.
        repeats.set(`open ${id}`, repeat + 1);
      }
      if (!mayRecur) repeats.set(`${kind} ${id}`, repeat + 1);
      const label = labels.get(key) ?? newLabel(id);
      labels.set(key, label);
      const labelled = { ...code, label, isolated: kind !== "standalone" && !opening };
      if (kind === "open") openings.set(key, labelled);
      if (opening) opening.isolated = false;
      return labelled;
    });
  }
  return [labelSide(markup.source), labelSide(markup.target)];
}
