// Languages that use the apostrophe otherwise than English, French and Italian do.
import { APOSTROPHES } from "../characters.js";
import type { Cut, Lexicon, Piece } from "./lexicon.js";

const APOSTROPHE = APOSTROPHES.source;
/** Unicode counts the apostrophe ʼ as a letter. */
const LETTER = "(?:(?!ʼ)[\\p{L}\\p{M}\\d\u00ad])";

/** Finds whole words that match `pattern`, trying each word once. It is slow to make, so late. */
function words(pattern: string): RegExp {
  return new RegExp(`(?<!${LETTER})(?:${pattern})`, "gu");
}

function whole(word: string, form: string): Piece[] {
  return [{ start: 0, end: word.length, form }];
}

/** A word that lost its vowel, as in σ'αγαπώ, is the same with a space after it or without. */
export const greek: Cut = {
  get runs() {
    return words(`[Ά-ώ][Ά-ώ\\p{M}]*(?=${APOSTROPHE})`);
  },
  split: (word, { fold }) => whole(word, fold(word)),
};

const CATALAN_ENCLITIC = /^'(?:[lmnst]|ls|ns)$/;
const CATALAN_PROCLITIC = /^[dlmnst]'$/;
/** A full stop stands for the middle dot only in lower case, where it cannot end a sentence. */
const CATALAN_JOINT = `(?:${APOSTROPHE}(?=\\p{L})|(?<=[lL])[·•‧∙](?=[lL])|(?<=l)\\.(?=l))`;

/** Pronouns and articles lean on either side of a word, as in l'home and porta'l. l·l is a letter. */
export const catalan: Cut = {
  get runs() {
    return words(`(?!\\d)${LETTER}+(?:${CATALAN_JOINT}${LETTER}+)+`);
  },
  split(word, lexicon) {
    const cuts = [0];
    let start = 0;
    for (const { index } of word.matchAll(APOSTROPHES)) {
      if (CATALAN_PROCLITIC.test(lexicon.fold(word.slice(start, index + 1)))) cuts.push(index + 1);
      else if (index >= word.length - 3 && CATALAN_ENCLITIC.test(lexicon.fold(word.slice(index)))) {
        cuts.push(index);
      }
      start = index + 1;
    }
    return cuts.map((start, at) => {
      const end = cuts[at + 1] ?? word.length;
      const form = lexicon.fold(word.slice(start, end));
      return { start, end, form: lexicon.rankOf(form) >= 0 ? form : form.replace(/^'|'$/, "") };
    });
  },
};

const SUFFIXED_WORD = `(?!\\d)${LETTER}+(?:${APOSTROPHE}(?=\\p{L})${LETTER}+)+`;
/** The ending of a number, without the number, which is cut as any other is. */
const SUFFIX_OF_NUMBER = `(?<=\\d${LETTER}{0,4})${APOSTROPHE}\\p{L}${LETTER}*`;

/** Names and numbers take their endings after an apostrophe: Tom'un, 2019'da. */
export const suffixes: Cut = {
  get runs() {
    return new RegExp(`${words(SUFFIXED_WORD).source}|${SUFFIX_OF_NUMBER}`, "gu");
  },
  split: splitSuffix,
};

/** A listed word that ranks this many times lower than its dotted twin is a slip for it: ıstanbul. */
const MISSPELLING_RATIO = 10;

/** As {@link suffixes}. A capital I is ı, but i in foreign words and on foreign keyboards. */
export const turkish: Cut = {
  get runs() {
    return new RegExp(`${suffixes.runs?.source}|${words(`(?=\\p{L}*I)${LETTER}+`).source}`, "gu");
  },
  split(word, lexicon) {
    function fold(spelling: string): string {
      const form = lexicon.fold(spelling);
      const dotted = lexicon.fold(spelling.replaceAll("I", "i"));
      const [own, other] = [lexicon.rankOf(form), lexicon.rankOf(dotted)];
      return other >= 0 && (own < 0 || own > MISSPELLING_RATIO * other) ? dotted : form;
    }
    return splitSuffix(word, { ...lexicon, fold });
  },
};

/** A suffix is a token only if it is listed, since alone it would pass for a rare word. */
function splitSuffix(word: string, { fold, rankOf }: Lexicon): Piece[] {
  const form = fold(word);
  const cut = [...word.matchAll(APOSTROPHES)].at(-1)?.index;
  // What follows the apostrophe of O'Brien is no suffix.
  if (cut === undefined || /^.\p{Lu}\p{Ll}/u.test(word.slice(cut))) return whole(word, form);
  const stem = { start: 0, end: cut, form: fold(word.slice(0, cut)) };
  const suffix = { start: cut, end: word.length, form: fold(word.slice(cut)) };
  // Nor is that of Kur'an, which shows in its being commoner than its stem.
  const isWord = rankOf(form) >= 0 && (rankOf(stem.form) < 0 || rankOf(form) < rankOf(stem.form));
  if (isWord) return whole(word, form);
  return [...(cut > 0 ? [stem] : []), ...(rankOf(suffix.form) >= 0 ? [suffix] : [])];
}
