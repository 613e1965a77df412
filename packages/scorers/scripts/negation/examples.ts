// Words of every language, labelled as negative or not by what their English translations are.

import { readdirSync, readFileSync } from "node:fs";
import { foldWith } from "@clsts/text";
import { type Pack, parsePack } from "@clsts/vectors";
import { OPENER } from "../../src/differences/mark-bits.js";
import { grammarOf } from "../../src/differences/negation/grammar.js";
import { WORD_LISTS } from "../../src/differences/negation/word-lists.js";

/** Model-written: words without an affix that another language may render with a negator. */
const PRIVATIVE = new RegExp(
  `^(?:${[
    "not|n't|no|never|cannot|neither|nor|none|nothing|nobody|without|non",
    "fail(s|ed|ing|ures?)?|lack(s|ed|ing)?|absen(t|ce)|miss(ed|ing)|devoid|shortage|empty|blank",
    "refus(e|es|ed|ing|al)|reject(s|ed|ing)?|den(y|ies|ied)|declined|ignor(e|es|ed|ing)",
    "(prevent|avoid|refrain|prohibit|omit)(s|ed|ing)?|forbid(s|den)?|ban(ned)?|stop(ped)?|ceased?",
    "hardly|barely|scarcely|rarely|seldom|few|only|solely|merely|until|till|unless|except",
    "excluding|instead|otherwise|irrespective|wrong|false|difficult|different|hide|hidden",
    "disabled?|disagree[ds]?|dislikes?|offline|optional|anonymous",
  ].join("|")})$`,
);
const SURE_AFFIX = /^(?:un(?!der|i[^mnd])|non-?)(.{4,})$|^(.{3,})less(?:ly|ness)?$/;
/** These begin many words that they do not negate, so the stem must be close in meaning. */
const LATIN_AFFIX =
  /^(?:i[nmlr]|dis)(.{2,}(?:bl[ey]|al|[ae]n(?:t|ce|cy)|ive|ate|ous|ity|ar|ct|id|te|re)(?:ly)?)$/;
const CLOSE_STEM = 0.45;

export interface Examples {
  readonly negative: Float32Array[];
  /** What is left of the negative words without their affixes, the hardest to tell from them. */
  readonly stems: Float32Array[];
  readonly others: Float32Array[];
  /** Words of any form that have no negative shape. Few of them are negative. */
  readonly unlabelled: Float32Array[];
}

export const english = packOf("en");

function packOf(language: string): Pack {
  return parsePack(readFileSync(`packages/lang-${language}/${language}.pack`));
}

export function vectorOf(pack: Pack, form: string): Float32Array | undefined {
  const row = pack.indexOf(form);
  return row < 0 ? undefined : pack.vectorAt(row, new Float32Array(pack.dimensions));
}

function stemOf(word: string): string | undefined {
  const sure = SURE_AFFIX.exec(word);
  const stem = sure ? (sure[1] ?? sure[2]) : LATIN_AFFIX.exec(word)?.[1];
  const plain = stem && vectorOf(english, stem);
  if (!plain) return undefined;
  if (sure) return stem;
  const cosine = vectorOf(english, word)?.reduce((sum, value, at) => sum + value * plain[at], 0);
  return (cosine ?? 0) >= CLOSE_STEM ? stem : undefined;
}

/** Every tenth word of a pack, but for those that its word list suspects. */
function plainWords(language: string): Float32Array[] {
  const pack = packOf(language);
  const grammar = grammarOf(language);
  return Array.from({ length: Math.floor(pack.size / 10) }, (_, at) => pack.wordAt(10 * at))
    .filter((form) => !((grammar?.shapeOf(form) ?? 0) & ~OPENER))
    .flatMap((form) => vectorOf(pack, form) ?? []);
}

/** The second column's values for each of the first, or the reverse. */
function readGroups(file: string, key: 0 | 1): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const line of readFileSync(file, "utf8").trim().split("\n")) {
    const columns = line.split("\t");
    groups.set(columns[key], [...(groups.get(columns[key]) ?? []), columns[1 - key]]);
  }
  return groups;
}

/** `dictionaries` is a folder with a file for each language, of WordNet senses and their words. */
export function readExamples(dictionaries: string): { english: Examples; foreign: Examples } {
  const words = Array.from({ length: english.size }, (_, row) => english.wordAt(row));
  const negative = new Set(words.filter((word) => PRIVATIVE.test(word) || stemOf(word)));
  const stems = new Set([...negative].map(stemOf));

  function add(examples: Examples, vector: Float32Array | undefined, translations: string[]) {
    if (!vector || translations.length === 0) return;
    const share = translations.filter((word) => negative.has(word)).length / translations.length;
    if (share >= 0.4) examples.negative.push(vector);
    else if (share > 0 || translations.some((word) => /^un(?!der|i)/.test(word))) return;
    else examples[translations.some((word) => stems.has(word)) ? "stems" : "others"].push(vector);
  }

  const own: Examples = { negative: [], stems: [], others: [], unlabelled: [] };
  for (const word of words) add(own, vectorOf(english, word), [word]);
  // There are few of them, and they are the commonest.
  for (const word of words.filter((word) => PRIVATIVE.test(word))) {
    for (let copy = 0; copy < 5; copy++) add(own, vectorOf(english, word), [word]);
  }

  const foreign: Examples = { negative: [], stems: [], others: [], unlabelled: [] };
  const lemmas = readGroups(`${dictionaries}/en.tsv`, 0);
  const shipped = readdirSync("packages");
  for (const file of readdirSync(dictionaries).sort()) {
    const language = file.replace(".tsv", "");
    if (language === "en" || !shipped.includes(`lang-${language}`)) continue;
    const pack = packOf(language);
    const fold = foldWith(pack.rules);
    for (const [word, senses] of readGroups(`${dictionaries}/${file}`, 1)) {
      const translations = senses.flatMap((sense) => lemmas.get(sense) ?? []);
      add(foreign, vectorOf(pack, fold(word)), translations);
    }
  }
  for (const language of Object.keys(WORD_LISTS)) foreign.unlabelled.push(...plainWords(language));
  return { english: own, foreign };
}
