import { primaryLanguage } from "../languages/primary-language.js";
import { foldWith } from "./fold-with.js";
import { RULES_VERSION, type TextRules } from "./rules.js";
import { SIMPLIFIED, TRADITIONAL } from "./simplified-characters.js";

const RULES: Readonly<Record<string, Omit<TextRules, "version">>> = {
  af: { fold: ["afrikaans"] },
  ar: { fold: ["digits", "arabic"], cut: "arabic" },
  bg: { fold: ["stress"] },
  bn: { fold: ["digits", "bengali"] },
  ca: { fold: ["catalan"], cut: "catalan" },
  el: { fold: ["greek"], cut: "greek" },
  et: { fold: [], cut: "suffixes" },
  fa: { fold: ["digits", "persian"], cut: "persian" },
  fil: { fold: [], cut: "suffixes" },
  he: { fold: ["hebrew"], cut: "hebrew" },
  hi: { fold: ["digits", "devanagari"] },
  ja: { fold: ["ideographs"], cut: "cover" },
  // Any rules make a pack compare its spellings in Latin letters.
  ka: { fold: [] },
  ko: { fold: ["ideographs"], cut: "cover" },
  mk: { fold: ["stress"] },
  sr: { fold: ["stress", "serbian"] },
  ta: { fold: ["digits"] },
  th: { fold: ["digits", "thai"], cut: "cover" },
  tr: { fold: ["turkish"], cut: "turkish" },
  uk: { fold: ["stress"] },
  ur: { fold: ["digits", "urdu"], cut: "urdu" },
  vi: { fold: ["vietnamese"], cut: "syllables" },
  zh: { fold: ["ideographs"], cut: "cover" },
};

/**
 * The rules to build a new pack of a language with, or `undefined` if it needs none. To read with a
 * pack that exists, use its own `rules`.
 */
export function rulesFor(languageTag: string): TextRules | undefined {
  const language = primaryLanguage(languageTag);
  const rules = rulesWithoutTables(language);
  if (!rules || language !== "zh") return rules;
  return { ...rules, characters: { from: TRADITIONAL, to: SIMPLIFIED } };
}

/** Folds a language's words as its packs do, but leaves traditional Chinese, whose table is large. */
export function foldOfLanguage(language: string): (word: string) => string {
  return foldWith(rulesWithoutTables(language));
}

function rulesWithoutTables(language: string): TextRules | undefined {
  return Object.hasOwn(RULES, language)
    ? { version: RULES_VERSION, ...RULES[language] }
    : undefined;
}
