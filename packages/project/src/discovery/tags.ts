// Tells a language tag from the other words in a path.
import { languageName } from "@clsts/languages/node/internal";
import { catalogue, primaryLanguage } from "@clsts/text/internal";

const SCRIPT = "latn|cyrl|han[st]|arab|deva|beng|guru|mong|tfng|hebr|olck|adlm|shaw";
const VARIANT = "valencia|tarask|latin|cyrillic|(?:in)?formal";
/** A closing `en` is the other language of a pair, as in `de-en`. */
const TAG = new RegExp(
  `^[a-z]{2,3}(?:[-_](?!en$)(?:r?[a-z]{2}|\\d{3}|${SCRIPT}|${VARIANT}))*(?:@\\w+)?$`,
  "i",
);
/** Crowdin's regions, as in `kab-KAB`. */
const LONG_REGION = /^[a-z]{2,3}[-_][A-Z]{3}$/;
/** Codes of rare languages, or of none, that in a path are English words and abbreviations. */
const WORDS = new Set(
  `all api app art bak bin bug car css del dev div doc fan got lib log mac man map min mul nav new
  nls old pro qqq raw res run sms src tmp und web zxx`.split(/\s+/),
);
/** Codes that name a language about as often as a module. */
const LOOKALIKES = new Set(
  "am as be hr id in io is it ml ms my no or os sa se so to ts".split(" "),
);
const PSEUDO_LOCALE = /^(?:qps\b|\w+-X[A-C]$)/i;

/** Whether a part of a path has the form of a tag, known or not. */
export function looksLikeTag(spelling: string): boolean {
  if (!TAG.test(spelling) && !LONG_REGION.test(spelling)) return false;
  return !WORDS.has(spelling.toLowerCase().split(/[-_@]/)[0]);
}

/** The language that a part of a path names: `pt-BR` for `pt_BR`, and `de` for `German`. */
export function tagOf(spelling: string): string | undefined {
  if (!looksLikeTag(spelling)) {
    return catalogue.find(({ name }) => name.toLowerCase() === spelling.toLowerCase())?.tag;
  }
  return languageName(spelling) === undefined ? undefined : standardTag(spelling);
}

/** As BCP 47 spells a tag of gettext, Android or Java. */
export function standardTag(spelling: string): string {
  const tag = spelling
    .replace(/^b\+|\.[^@]*/g, "")
    .replace(/[_+@]/g, "-")
    .replace(/-r(?=[A-Z]{2}\b)/, "-")
    .replace(/-latin\b/i, "-Latn")
    .replace(/-cyrillic\b/i, "-Cyrl");
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return tag;
  }
}

/** Whether a file of this name needs other evidence to count as a translation. */
export function isDoubtful(spelling: string): boolean {
  return LOOKALIKES.has(spelling) || spelling.length === 3 || tagOf(spelling) === undefined;
}

export function isPseudoLocale(tag: string): boolean {
  return PSEUDO_LOCALE.test(tag);
}

export function isEnglish(tag: string | undefined): boolean {
  return tag !== undefined && primaryLanguage(tag) === "en";
}

/** Whether a reader of one can be shown the other: `de-AT` and `de`, but not `zh-TW` and `zh`. */
export function areVariants(first: string, second: string): boolean {
  return primaryLanguage(first) === primaryLanguage(second) && scriptOf(first) === scriptOf(second);
}

function scriptOf(tag: string): string | undefined {
  try {
    return new Intl.Locale(tag).maximize().script;
  } catch {
    return undefined;
  }
}
