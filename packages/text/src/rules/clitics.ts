// Arabic, Hebrew, Persian and Urdu write articles, prepositions and pronouns as parts of a word.
import type { Cut, Lexicon, Piece } from "./lexicon.js";

/** Nearly any two letters are some word. */
const SHORTEST_STEM = 3;

/** Affixes are folded. */
interface Grammar {
  readonly prefixes: RegExp;
  readonly suffixes: RegExp;
  /** How a stem that lost a suffix may be spelled when it stands alone. */
  readonly alone: (stem: string) => string[];
}

const LONGEST_AFFIX = 6;

const ARABIC_SCRIPT_WORD =
  /[ء-يٮ-ۓەﭐ-ﴽﹰ-ﻼ](?:[\u00ad\u200c-\u200f]{0,4}[ء-\u065fٮ-ۓە-\u06dcﭐ-ﴽﹰ-ﻼ\u0610-\u061a])*/g;

/** A geresh marks a foreign sound and gershayim an acronym. Both are often typed as quotes. */
const HEBREW_WORD =
  /[א-ת\ufb1d-\ufb4f](?:[א-ת\ufb1d-\ufb4f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]|(?:''|['’׳"”״\u00ad\u200c-\u200f])(?=[א-ת]))*/g;

const HEBREW_FINALS: Readonly<Record<string, string>> = { כ: "ך", מ: "ם", נ: "ן", פ: "ף", צ: "ץ" };

export const arabic = /* @__PURE__ */ stripping(ARABIC_SCRIPT_WORD, {
  prefixes: /^[وف]?(?:[بك]?ال|لل|[بكلس])?$/,
  suffixes: /^(?:ات|ان|ين|ون|وا?|تم?|ت?ي|ا|نا)?(?:ه|ها|هما?|هن|ك|كما?|كن|ن?ي|نا)?$/,
  alone: (stem) => [stem, stem.replace(/ت$/, "ه"), `${stem}ه`],
});

export const hebrew = /* @__PURE__ */ stripping(HEBREW_WORD, {
  prefixes: /^ו?(?:[כמ]?ש|לכש)?(?:מ?ה|[בכלמ])?["']?$/,
  suffixes: /^(?:ים|ות|תי|ת[םן]?|(?:ות)?י?(?:[והיךםן]|נו|[כה][םן]))$/,
  alone: (stem) => [
    stem.replace(/[כמנפצ]$/, (letter) => HEBREW_FINALS[letter]),
    `${stem.replace(/ת$/, "")}ה`,
  ],
});

export const persian: Cut = {
  ...stripping(ARABIC_SCRIPT_WORD, {
    // The prefixes that negate stay, or a verb would turn into its opposite.
    prefixes: /^(?:می|ب|و)$/,
    suffixes:
      /^(?:های?|ان|ات|تر|ترین)?(?:[ای]?(?:[متشی]|[متش]ا?ون|[متش]ان|یم|ید|ند)|ست|[دهو]|رو)?$/,
    alone: (stem) => [stem, stem.replace(/گ$/, "ه")],
  }),
  // The prefix of the present tense is written joined, half joined or apart.
  join: (first, second) => (first === "می" || first === "نمی" ? first + second : undefined),
};

export const urdu = /* @__PURE__ */ stripping(ARABIC_SCRIPT_WORD, {
  prefixes: /^ال$/,
  suffixes: /^(?:[ئی]?(?:وں|یں|اں)|ؤں|ات|[تنگ]?[ایے]|ی?ں?گ[ایے]|ک[اوی]|کے|سے)$/,
  alone: (stem) => [stem, `${stem}ا`, `${stem}ہ`, `${stem}ی`, `${stem}نا`],
});

function stripping(runs: RegExp, grammar: Grammar): Cut {
  function split(word: string, lexicon: Lexicon): Piece[] {
    const form = lexicon.fold(word);
    const stem = listedStem(form, grammar, lexicon);
    if (stem !== undefined || !word.includes("\u200c")) {
      return form === "" ? [] : [{ start: 0, end: word.length, form: stem ?? form }];
    }
    // A non-joiner shows where the parts of a compound meet.
    return [...word.matchAll(/[^\u200c]+/g)].flatMap(({ 0: part, index }) =>
      split(part, lexicon).map(({ form }) => ({ start: index, end: index + part.length, form })),
    );
  }
  return { runs, split };
}

/** The listed word that is left when the fewest letters are stripped; of several, the commonest. */
function listedStem(form: string, grammar: Grammar, { rankOf }: Lexicon): string | undefined {
  if (rankOf(form) >= 0) return form;
  const most = Math.min(form.length - SHORTEST_STEM, 2 * LONGEST_AFFIX);
  for (let stripped = 1; stripped <= most; stripped++) {
    const listed = stemsOf(form, stripped, grammar).filter((stem) => rankOf(stem) >= 0);
    if (listed.length > 0) return listed.reduce((a, b) => (rankOf(b) < rankOf(a) ? b : a));
  }
  return undefined;
}

function stemsOf(form: string, stripped: number, { prefixes, suffixes, alone }: Grammar): string[] {
  const stems: string[] = [];
  for (let start = 0; start <= stripped; start++) {
    const end = form.length - (stripped - start);
    if (start > 0 && !prefixes.test(form.slice(0, start))) continue;
    if (end === form.length) stems.push(form.slice(start));
    else if (suffixes.test(form.slice(end))) stems.push(...alone(form.slice(start, end)));
  }
  return stems;
}
