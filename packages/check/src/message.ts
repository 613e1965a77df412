// Parts a message into what is translated and what has to be carried over.
import { type IcuMessage, readIcu } from "./icu.js";

export interface Message {
  /** The text without placeholders, markup, addresses and accelerators. */
  readonly prose: string;
  /** Each placeholder as written, under a name that its other spellings share. */
  readonly placeholders: ReadonlyMap<string, string>;
  /** Present if it is ICU MessageFormat that parses. */
  readonly icu?: IcuMessage;
  /** Whether it is ICU MessageFormat that does not parse. */
  readonly broken: boolean;
  /** Whether it is a pattern for strftime, whose fields each language chooses for itself. */
  readonly isDatePattern: boolean;
}

const PRINTF =
  /%%|(?<![\d\s]\d|^\d)%(?:(?<position>\d+)\$|\((?<key>\w+)\))?[-+#0'I]{0,4}(?:[1-9]\d*|\*(?:\d+\$)?)?(?:\.(?:\d*|\*(?:\d+\$)?))?(?<type>(?:hh?|ll?|[Lzjtq])?[diouxXeEfFgGcspr@]|<PRI\w+>)/g;
const DATE_FIELD = /(?<![\d%])%[-_0^]?[EO]?[aAbBDHIklmMpPRSTyYZ](?![\p{sc=Latin}\d]|\.\d)/u;
const ANY_DATE_FIELD = /%[-_0^]?[EO]?[a-zA-Z]/g;
const NAMED = [
  // i18next and Handlebars: {{name}}, {{- name}}, {{name, format}}
  /\{\{-?\s*([\p{L}\d_.]+)\s*(?:,[^{}]*)?\}\}/gu,
  // i18next's nesting
  /\$t\(([\w.:-]+)[^()]*\)/g,
  // Python, .NET, ICU, Ruby and JavaScript: {}, {0}, {name!r:>8}, %{name}, ${name}
  /[%$]?\{ ?([\p{L}\d_.[\]]*) ?(?:![rsa])?(?::[^{}]*)?\}/gu,
  // Qt: %1. Two digits are more likely a percentage, as Turkish writes it.
  /(?<!\d)%L?([1-9])(?![\d$])/g,
];
const TAG = /<(\/?)([a-zA-Z][\w:-]*|\d+)(?:\s[^<>]*?)?(\/?)>/g;
/** Any other name counts only if it is closed, for `<file>` in a usage line is translated. */
const HTML_NAME = /^(?:a|b|i|u|p|br|hr|em|img|span|strong|\d+)$/i;
/** Thai, Chinese and Japanese text, and a Korean particle, follow an address with no space. */
const ADDRESS = /\b(?:https?|ftp|file):\/\/[^\s<>"ก-๙\u3000-\u9fff가-힣\uff00-\uffef]*/g;
const ENTITY = /&(?:[a-z]{2,8}|#\d+|#x[\da-f]+);/gi;
/** In "_Open" and "Sa&ve", or after a word in a script that has no letter for it: "開く(_O)". 3~5 is a range. */
const ACCELERATOR = /[(（][_&~][A-Za-z\d][)）]|(?:[_&]|(?<!\d)~)(?=[\p{L}\d])/gu;

/** Each of the patterns above needs one of these. */
const ANY_SYNTAX = /[%{$<_&~]|:\/\//;
const NONE: Message["placeholders"] = new Map();

/** These write the sign first, or are typed so that it shows on the left. */
const PERCENT_SIGN_FIRST = ["ar", "eu", "fa", "he", "tr", "ur"];
const QT_FIELD = /%L?[1-9](?![\d$])/;

/** Turns Turkish "%5" into "5%", unless the other side shows that it is a field of Qt. */
export function withTrailingPercent(text: string, language: string, other: string): string {
  if (!PERCENT_SIGN_FIRST.includes(language) || QT_FIELD.test(other)) return text;
  if (!/\d\s?%|per ?cent/i.test(other)) return text;
  return text.replace(/(?<!%)%(\d+(?:[.,]\d+)?)(?![\d$a-z]|\.\d)/g, "$1% ");
}

export function readMessage(text: string): Message {
  if (!ANY_SYNTAX.test(text)) {
    return { prose: text, placeholders: NONE, icu: undefined, broken: false, isDatePattern: false };
  }
  const icu = readIcu(text);
  const parsed = icu === "invalid" ? undefined : icu;
  const isDatePattern = DATE_FIELD.test(text.replace(ADDRESS, " "));
  const placeholders = new Map(parsed?.names.map((name) => [name, `{${name}}`]));
  if (parsed) takePlaceholders(parsed.literals.join(" "), placeholders);
  const general = parsed?.text ?? text;
  const rest = takePlaceholders(
    isDatePattern ? general.replace(ANY_DATE_FIELD, " ") : general,
    placeholders,
  );
  return {
    prose: rest.replace(ENTITY, " ").replace(ACCELERATOR, ""),
    placeholders,
    icu: parsed,
    broken: icu === "invalid",
    isDatePattern,
  };
}

/** An inline code without its tags' attributes, since links and titles are translated. */
export function withoutAttributes(code: string): string {
  return code.replace(TAG, "<$1$2$3>");
}

type Found = Map<string, string>;

/** The text without its placeholders, which are added to `found`. */
function takePlaceholders(text: string, found: Found): string {
  const plain = takeTags(text, found).replace(ADDRESS, " ");
  return takeNamed(takePrintf(plain, found), found);
}

function takeTags(text: string, found: Found): string {
  const tags = [...text.matchAll(TAG)];
  const closed = new Set(tags.filter(([, closes]) => closes).map(([, , name]) => name));
  return text.replace(TAG, (written, closes: string, name: string, isEmpty: string) => {
    if (!isEmpty && !closed.has(name) && !HTML_NAME.test(name)) return written;
    found.set(`<${closes}${name.toLowerCase()}>`, `<${closes}${name}>`);
    return " ";
  });
}

/** A field is named by its argument and type, so `%s %d` agrees with `%2$d %1$s` but not `%d %s`. */
function takePrintf(text: string, found: Found): string {
  let next = 1;
  for (const { 0: written, groups: { position, key, type } = {} } of text.matchAll(PRINTF)) {
    if (written === "%%") continue;
    // A width of * takes an argument of its own.
    next += written.split("*").length - 1;
    found.set(`%${key ?? position ?? next++} ${type.replace(/i$/, "d")}`, written);
  }
  return text.replace(PRINTF, " ");
}

function takeNamed(text: string, found: Found): string {
  let next = 0;
  function take(written: string, name: string): string {
    const key = name || String(next++);
    found.set(written.startsWith("{{") ? `{${key}}` : key, written);
    return " ";
  }
  return NAMED.reduce((rest, pattern) => rest.replace(pattern, take), text);
}
