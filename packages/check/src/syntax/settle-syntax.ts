import { i18next } from "./i18next.js";
import { TYPED_ARGUMENT } from "./icu.js";
import { laravel } from "./sigils.js";
import type { SyntaxName } from "./syntaxes.js";
import { VUE_SIGN } from "./vue.js";

/** The formats that one runtime reads. */
const OF_FORMAT = new Map<string | undefined, SyntaxName>([
  ["android", "java"],
  ["extension", "extension"],
  ["fluent", "fluent"],
  ["qt", "qt"],
  ["resx", "dotnet"],
  ["strings", "apple"],
  ["stringsdict", "apple"],
  ["xcstrings", "apple"],
]);
/** Flutter would print these as they are, so the project has turned quoting on, or is not Flutter's. */
const ICU_ESCAPE = /''|'[{}]'|plural\s*,.*\{[^{}]*(?<![^\s{])#(?:\s|\})/s;
/** FormatJS refuses a tag with attributes or a number for a name. */
const FOREIGN_TAG = /<\d+>|<[a-z]\w* [\w-]+=/;
const LONE_APOSTROPHE = /\p{L}'\p{L}/u;

export function syntaxOfFormat(format: string | undefined): SyntaxName | undefined {
  return OF_FORMAT.get(format);
}

/**
 * The syntax of a catalogue's messages, by its format (as `@clsts/formats` names it) and its source
 * texts. Undefined where they do not tell. Each message is then judged by what its own source shows.
 */
export function settleSyntax(
  format: string | undefined,
  texts: readonly string[],
): SyntaxName | undefined {
  const fixed = syntaxOfFormat(format);
  if (fixed) return fixed;
  const count = (sign?: RegExp, among = texts) => among.filter((text) => sign?.test(text)).length;
  if (format === "arb") return count(ICU_ESCAPE) > 0 ? "icu" : "flutter";
  if (format === "properties" && count(/\{\s*\w+\s*,\s*(?:plural|select)/) === 0) {
    // Where the source has "can't" beside a field, and never "can''t", fields are simply replaced.
    const formatted = texts.filter((text) => /\{\d+[,}]/.test(text));
    return count(LONE_APOSTROPHE, formatted) > count(/''/, formatted)
      ? undefined
      : "message-format";
  }

  const untyped = texts.filter((text) => !TYPED_ARGUMENT.test(text));
  const typed = texts.length - untyped.length;
  const doubled = count(i18next.sign, untyped);
  const single = count(/(?<![{%$])\{\w+\}/, untyped);
  if (doubled > typed + single) return "i18next";
  const piped = count(VUE_SIGN, untyped);
  if (typed > 0 && typed >= piped) return count(FOREIGN_TAG) > 0 ? "icu" : "formatjs";
  if (piped > 0) return "vue";
  return count(laravel.sign) > Math.max(2, single + count(/%/)) ? "laravel" : undefined;
}
