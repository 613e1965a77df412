// The named folding rules. Packs store words folded by them, so a change needs a new name.

export interface Fold {
  /** Sees the word as written, for what `fold` would lose or needs to be told. */
  readonly before?: (word: string) => string;
  /** Sees the word as `fold` gives it. */
  readonly after?: (folded: string) => string;
}

/** Arabic, Persian, Devanagari, Bengali, Tamil and Thai digits, and the Arabic separators. */
const NATIVE_DIGIT = /[٠-٩۰-۹०-९০-৯௦-௯๐-๙٫٬]/g;

function asciiDigit(digit: string): string {
  if (digit === "٫") return ".";
  if (digit === "٬") return ",";
  const unit = digit.charCodeAt(0);
  // The scripts of India have their zero at 6 in a row of the code chart, and the others at 0.
  return String((unit & 0xf) - (unit >= 0x966 && unit <= 0xbef ? 6 : 0));
}

/** Vowel marks, signs of recitation and the tatweel, which only stretches a word. */
const ARABIC_MARKS = /[\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06ed]/g;

/** Each language of the Arabic script has its own yeh, kaf and heh, and keyboards mix them up. */
function foldArabicScript(word: string, yeh: string, kaf: string, heh: string): string {
  return word
    .replace(ARABIC_MARKS, "")
    .replace(/[آأإٱ]/g, "ا")
    .replace(/[يىی]/g, yeh)
    .replace(/[كک]/g, kaf)
    .replace(/[هةۀہۂۃە]/g, heh)
    .replace(/ۓ/g, "ے");
}

const HEBREW_POINTS = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]/g;

/** Without their accents these would be other common words: "or" would be "the", and "never" "when". */
const GREEK_ACCENT_MATTERS = /^(?:ή|πού|πώσ|ποτέ)$/;

const SERBIAN_CYRILLIC = "абвгдђежзијклљмнњопрстћуфхцчџш";
const SERBIAN_LATIN = "a b v g d đ e ž z i j k l lj m n nj o p r s t ć u f h c č dž š";
const serbianLatin = /* @__PURE__ */ SERBIAN_LATIN.split(" ");

/** A nasal before a stop of its own place may be written as an anusvara: हिन्दी and हिंदी. */
const DEVANAGARI_NASAL = /ँ|ङ्(?=[क-घ])|ञ्(?=[च-झ])|ण्(?=[ट-ढ])|न्(?=[त-ध])|म्(?=[प-भ])/g;

/** The tone of a final oa, oe or uy is written on either vowel: hoà and hòa. */
const VIETNAMESE_LATE_TONE =
  /(o(?=[ae])|(?<!q)u(?=y))(.)([\u0300\u0301\u0303\u0309\u0323])(?![\p{L}\p{M}])/gu;

function decomposed(word: string, pattern: RegExp, replacement: string): string {
  return word.normalize("NFD").replace(pattern, replacement).normalize("NFC");
}

export const FOLDS = {
  afrikaans: { after: (word) => (word === "'n" ? "n" : word) },
  arabic: { after: (word) => foldArabicScript(word, "ي", "ك", "ه") },
  bengali: {
    before: (word) => word.replace(/ত্\u200d/g, "ৎ"),
    after: (word) => word.replace(/অা/g, "আ"),
  },
  catalan: { after: (word) => word.replace(/(?<=l)[.•‧∙](?=l)/g, "·") },
  devanagari: { after: (word) => decomposed(word, /\u093c/g, "").replace(DEVANAGARI_NASAL, "ं") },
  digits: { before: (word) => word.replace(NATIVE_DIGIT, asciiDigit) },
  greek: {
    after: (word) =>
      GREEK_ACCENT_MATTERS.test(word) ? word : decomposed(word, /([α-ω])[\u0300-\u036f]+/g, "$1"),
  },
  hebrew: {
    after: (word) =>
      word
        .replace(HEBREW_POINTS, "")
        .replace(/׳/g, "'")
        .replace(/[״“”]|''/g, '"'),
  },
  ideographs: { before: (word) => word.replace(/[\ufe00-\ufe0f\u{e0100}-\u{e01ef}]/gu, "") },
  persian: { after: (word) => foldArabicScript(word, "ی", "ک", "ه") },
  serbian: {
    after: (word) =>
      word
        .replace(/[а-џ]/g, (letter) => serbianLatin[SERBIAN_CYRILLIC.indexOf(letter)] ?? letter)
        .normalize("NFC"),
  },
  stress: { after: (word) => word.replace(/([аеиоуъыэюяєії])[\u0300\u0301]+/g, "$1") },
  thai: {
    after: (word) => word.replace(/เเ/g, "แ").replace(/\u0e4d([\u0e48-\u0e4b])/g, "$1\u0e4d"),
  },
  turkish: {
    before: (word) => word.replace(/I(?!\p{M})/gu, "ı"),
    after: (word) => decomposed(word, /([aiu])\u0302+/g, "$1"),
  },
  urdu: { after: (word) => foldArabicScript(word, "ی", "ک", "ہ") },
  vietnamese: {
    after: (word) => decomposed(word.replace(/ð/g, "đ"), VIETNAMESE_LATE_TONE, "$1$3$2"),
  },
} satisfies Record<string, Fold>;

export type FoldName = keyof typeof FOLDS;
