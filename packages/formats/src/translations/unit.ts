/** `xliff` is XLIFF 1.2, and `xliff2` is 2.0. */
export type TranslationFormat = "tmx" | "xliff" | "xliff2" | "po" | "csv" | "tsv" | "jsonl";

/** Qt's `.ts` and Xcode's `.xcstrings` are read, but not written. */
export type ReadableFormat = TranslationFormat | "qt" | "xcstrings";

export const TRANSLATION_FORMATS: readonly TranslationFormat[] = [
  "tmx",
  "xliff",
  "xliff2",
  "po",
  "csv",
  "tsv",
  "jsonl",
];

/** Formatting or a variable inside a text of TMX or XLIFF. */
export interface InlineCode {
  kind: "open" | "close" | "standalone";
  /** Shared by an opening and its closing, and by a code and its twin in the translation. May be empty. */
  id: string;
  /** What it stands for in the original document, such as `<b>`. May be empty. */
  native: string;
  /** Plain text that can stand in for it: `equiv-text` in XLIFF 1.2, and `equiv` in 2.0. */
  equivalent?: string;
  /** What a translator is shown: `disp` in XLIFF 2.0. */
  display?: string;
  /** The id of the code that it repeats: `copyOf` in XLIFF 2.0. */
  copyOf?: string;
}

/** A text with its inline codes in their places. */
export type Markup = (string | InlineCode)[];

/** A text and its translation, with whatever else is known of them. */
export interface Translation {
  id?: string;
  context?: string;
  /** Without inline codes. */
  source: string;
  /** Undefined where the translation is absent or empty. */
  target: string | undefined;
  /** Only where a side has inline codes. */
  markup?: { source: Markup; target: Markup };
  /** Each plural form is a unit. `sources` are the singular and the plural of the original. */
  plural?: { form: number | string; sources: string[] };
  /** The translation is marked as a draft. */
  fuzzy?: boolean;
  /** PO's other flags, such as `c-format`. */
  flags?: string[];
  /** XLIFF's state of the translation, such as `final`, unless it is just `translated`. */
  state?: string;
  /** The file marks it as not to be translated. */
  locked?: boolean;
  /** The notes on it, unless the file is PO. */
  notes?: string[];
  /** The further attributes of its XML element, which only that format can hold. */
  attributes?: { format: TranslationFormat; values: Record<string, string | undefined> };
  score?: number;
}

export interface TranslationUnit extends Translation {
  /** Where the unit starts, counted from 1: its element, its row, or its `msgid`. */
  line: number;
  /** The passages of the source that XLIFF marks as not to be translated. */
  verbatim?: string[];
  /** The inline codes as strings that are equal when the codes are the same. Copies are left out. */
  placeholders: {
    source: string[];
    target: string[];
    /** Those of all the segments of a unit of XLIFF that has several, among which they may move. */
    unit?: { source: string[]; target: string[] };
  };
}

/** Cased letters and digits only, since many scripts without case have no spaces either. */
const WORD_END = /[\p{LC}\p{N}.,;:!?]/u;
const WORD_START = /^[\p{LC}\p{N}]/u;
const SOFT_HYPHEN = /^(?:&shy;|\u00ad|\\-|<wbr\s*\/?>)$/;

export function plainUnit(line: number, source: string, target?: string): TranslationUnit {
  return { line, source, target: target || undefined, placeholders: { source: [], target: [] } };
}

export function markedUpUnit(line: number, source: Markup, target: Markup = []): TranslationUnit {
  const copies = codesOf(target).flatMap(({ id, copyOf }) => (copyOf ? id : []));
  const originals = codesOf(target).filter(({ id }) => !copies.includes(id));
  const placeholders = { source: codesOf(source).map(spell), target: originals.map(spell) };
  return {
    line,
    source: textOf(source),
    target: placeholders.target.length > 0 ? textOf(target) : textOf(target) || undefined,
    placeholders,
    ...(codesOf([...source, ...target]).length > 0 && { markup: { source, target } }),
  };
}

/** A standalone code between two words, such as a line break, leaves a space lest they run together. */
export function textOf(markup: Markup): string {
  let text = "";
  let last = "";
  let isParted = false;
  for (const piece of markup) {
    if (typeof piece !== "string") {
      isParted ||= piece.kind === "standalone" && !SOFT_HYPHEN.test(piece.native);
    } else if (piece !== "") {
      const needsSpace = isParted && WORD_END.test(last) && WORD_START.test(piece);
      text += needsSpace ? ` ${piece}` : piece;
      last = piece.slice(-1);
      isParted = false;
    }
  }
  return text;
}

export function codesOf(markup: Markup): InlineCode[] {
  return markup.filter((piece) => typeof piece !== "string");
}

function spell({ kind, id, native }: InlineCode): string {
  const name = id || "0";
  return native || { open: `<${name}>`, close: `</${name}>`, standalone: `<${name}/>` }[kind];
}

/** The units, with the consecutive forms of each plural entry together. */
export function* groupPlurals(units: Iterable<Translation>): Generator<Translation[]> {
  let group: Translation[] = [];
  for (const unit of units) {
    const isNextForm =
      unit.plural?.form === group.length &&
      group.at(-1)?.plural?.form === group.length - 1 &&
      group[0].plural?.sources[0] === unit.plural.sources[0];
    if (!isNextForm && group.length > 0) {
      yield group;
      group = [];
    }
    group.push(unit);
  }
  if (group.length > 0) yield group;
}
