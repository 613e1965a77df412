// ICU MessageFormat. Its runtimes differ in which characters are special.
import {
  type Location,
  type MessageFormatElement,
  type PluralElement,
  parse,
  type SelectElement,
  TYPE,
} from "@formatjs/icu-messageformat-parser";
import {
  blank,
  blankAllBut,
  type Choice,
  type Field,
  type Reading,
  refuse,
  type Span,
  type Syntax,
  spanOf,
} from "./syntax.js";

/** A plain `{name}` is also Python's and .NET's, in whose messages an apostrophe quotes nothing. */
export const TYPED_ARGUMENT =
  /\{\s*[\p{L}\d_]+\s*,\s*(?:(?:plural|selectordinal|select)\b|(?:number|date|time)\s*[,}])(?<!\{\{\s*[\p{L}\d_]+\s*,\s*(?:number|date|time)\s*[,}])/u;
/** Syntax that is left in a literal, since it was quoted. */
const QUOTED = /\{[^{}]*\}|<\/?\w+>/g;
/** ICU has these, and the parser does not. */
const RULE_BASED_TYPE =
  /(?:spellout|ordinal|duration)\b(?<=\{\s*\w+\s*,\s*(?:spellout|ordinal|duration))/g;
export const APOSTROPHE_HINT = "In ICU an apostrophe quotes what follows, so write ’ or ''";
/** Flutter compiles `=1` and `one` to the same argument of `Intl.plural`, so `=1` also serves Russian 21. */
const FLUTTER_KEYS = new Map([
  ["=0", "zero"],
  ["=1", "one"],
  ["=2", "two"],
]);

let locale: Intl.Locale | undefined;

interface Dialect {
  /** The characters that are special to the parser, and text to this runtime. */
  readonly plain?: RegExp;
  readonly keys?: ReadonlyMap<string, string>;
}

function spanAt(location: Location | undefined): Span {
  return { start: location?.start.offset ?? 0, end: location?.end.offset ?? 0 };
}

function readIcu(text: string, { plain, keys }: Dialect): Reading {
  const fields: Field[] = [];
  const choices: Choice[] = [];
  const literals: Span[] = [];

  function visitChoice(element: PluralElement | SelectElement, counted?: string): void {
    const argument = `{${element.value}}`;
    const isPlural = element.type === TYPE.plural;
    const { start } = spanAt(element.location);
    fields.push({ name: argument, role: "selector", start, end: text.indexOf(",", start) });
    const branches = Object.entries(element.options).map(([key, { location }]) => ({
      key: keys?.get(key) ?? key,
      ...spanAt(location),
    }));
    const kind = isPlural ? (element.pluralType ?? "cardinal") : "select";
    const [fallback] = branches.filter(({ key }) => key === "other");
    choices.push({ argument, kind, branches, fallback });
    for (const { value } of Object.values(element.options))
      visit(value, isPlural ? argument : counted);
  }

  function visit(elements: MessageFormatElement[], counted = ""): void {
    for (const element of elements) {
      const span = spanAt(element.location);
      if (element.type === TYPE.literal) literals.push(span);
      else if (element.type === TYPE.pound) fields.push({ ...span, name: counted });
      else if (element.type === TYPE.plural || element.type === TYPE.select)
        visitChoice(element, counted);
      else if (element.type === TYPE.tag) {
        const name = `<${element.value}>`;
        fields.push({ name, start: span.start, end: span.start + name.length });
        visit(element.children, counted);
      } else {
        const isDate = element.type === TYPE.date || element.type === TYPE.time;
        fields.push({ ...span, name: `{${element.value}}`, type: isDate ? "date" : undefined });
      }
    }
  }

  const parsed = (plain ? text.replace(plain, " ") : text).replace(RULE_BASED_TYPE, (type) =>
    plain ? "number".padEnd(type.length) : type,
  );
  try {
    // Any locale will do for the hour cycle of a skeleton.
    locale ??= new Intl.Locale("en-u-hc-h23");
    visit(parse(parsed, { captureLocation: true, locale }));
  } catch (error) {
    const cause = error instanceof Error ? error.message.toLowerCase().replaceAll("_", " ") : "";
    const hint = /'[{<]/.test(parsed) ? `. ${APOSTROPHE_HINT}` : "";
    return refuse(text, `is not valid ICU MessageFormat (${cause})${hint}`);
  }
  literals.sort((a, b) => a.start - b.start);
  const quoted = [...blankAllBut(parsed, literals).matchAll(QUOTED)].map(spanOf);
  return { rest: blank(blankAllBut(text, literals), quoted), fields, choices };
}

/** FormatJS, as in react-intl and next-intl. A tag is an argument. */
export const formatjs: Syntax = { read: (text) => readIcu(text, {}) };

/** ICU itself, Lingui and messageformat.js, to which tags are text. */
export const icu: Syntax = { read: (text) => readIcu(text, { plain: /[<>]/g }) };

/** `flutter gen-l10n`, which has no `#`, and by default no quoting. */
export const flutter: Syntax = {
  read: (text) => readIcu(text, { plain: /[<>'#]/g, keys: FLUTTER_KEYS }),
};

/** What Angular writes into XLIFF. It has no quoting either. */
export const angular: Syntax = {
  sign: /\{VAR_(?:PLURAL|SELECT)/,
  read: (text) => readIcu(text, { plain: /[<>']/g }),
};
