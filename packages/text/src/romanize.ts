// Rough Latin spellings, near to how English writes names. Indexes store hashes of them.

const GREEK_PAIRS: Readonly<Record<string, string>> = {
  ου: "ou",
  αυ: "av",
  ευ: "ev",
  μπ: "b",
  ντ: "d",
  γκ: "g",
  τζ: "j",
};

// Letters are in the order of Unicode's charts.
const FIRST_GREEK = 0x3b1;
const GREEK = /* @__PURE__ */ list("a v g d e z i th i k l m n x o p r s s t y ph ch ps o");

const FIRST_GEORGIAN = 0x10d0;
const GEORGIAN = /* @__PURE__ */ list(
  "a b g d e v z t i k l m n o p j r s t u f k gh q sh ch c dz ts ch kh j h",
);

const FIRST_KATAKANA = 0x30a1;
const KATAKANA = /* @__PURE__ */ list(
  "a a i i u u e e o o ka ga ki gi ku gu ke ge ko go sa za si ji su zu se ze so zo ta da chi ji " +
    "tsu tsu zu te de to do na ni nu ne no ha ba pa hi bi pi fu bu pu he be pe ho bo po " +
    "ma mi mu me mo a ya u yu o yo ra ri ru re ro wa wa i e o n vu",
);

/** Devanagari, Bengali and Tamil put the same sounds at the same places in their blocks. */
const INDIC = {
  blockMask: 0x7f,
  lastNasal: 0x02,
  vowels: 0x05,
  consonants: 0x15,
  vowelSigns: 0x3d,
};
const INDIC_VOWELS = /* @__PURE__ */ list("a a i i u u ri li e e e ai o o o au");
const INDIC_CONSONANTS = /* @__PURE__ */ list(
  "k kh g gh n ch ch j jh n t th d dh n t th d dh n n p f b bh m y r r l l l v sh sh s h",
);

/**
 * A folded word with its Greek, Georgian, Devanagari, Bengali, Tamil and katakana in Latin letters,
 * so that names and loanwords can be compared: "τραφαλγκαρ" gives "traphalgar". Scripts that leave
 * out their vowels, or whose names are cut into syllables, stay as they are.
 */
export function romanize(form: string): string {
  return form
    .replace(/[οαε]υ|μπ|(?<![α-ω])ντ|γκ|τζ/g, (pair) => GREEK_PAIRS[pair])
    .replace(/[α-ω]/g, (letter) => GREEK[letter.charCodeAt(0) - FIRST_GREEK])
    .replace(/[ა-ჰ]/g, (letter) => GEORGIAN[letter.charCodeAt(0) - FIRST_GEORGIAN])
    .replace(/[\u0900-\u09ff\u0b80-\u0bff]+/g, romanizeIndic)
    .replace(/[ァ-ヴ][ァ-ヴー]*/g, romanizeKatakana);
}

function romanizeIndic(word: string): string {
  let latin = "";
  // A consonant has the vowel a, unless a sign replaces it or the word ends.
  let inherent = "";
  for (const letter of word) {
    const place = letter.charCodeAt(0) & INDIC.blockMask;
    const consonant = INDIC_CONSONANTS[place - INDIC.consonants];
    const vowel =
      INDIC_VOWELS[place - (place < INDIC.consonants ? INDIC.vowels : INDIC.vowelSigns)];
    if (place <= INDIC.lastNasal) latin += `${inherent}n`;
    else latin += consonant ? inherent + consonant : (vowel ?? "");
    inherent = consonant ? "a" : "";
  }
  return latin;
}

function romanizeKatakana(word: string): string {
  const syllables: string[] = [];
  for (const kana of word.replace(/[ッー]/g, "")) {
    // A small vowel replaces that of the syllable before it.
    const before = "ァィゥェォャュョ".includes(kana) ? syllables.pop()?.slice(0, -1) : "";
    syllables.push((before ?? "") + KATAKANA[kana.charCodeAt(0) - FIRST_KATAKANA]);
  }
  // Japanese adds a vowel to a consonant that has none.
  return syllables.join("").replace(/(?<=[bfgkmprsz])u|(?<=[dt])o(?=r|$)/g, "");
}

function list(spellings: string): string[] {
  return spellings.split(" ");
}
