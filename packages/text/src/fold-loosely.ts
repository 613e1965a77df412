import { fold } from "./fold.js";

/** Cyrillic letters, and the Latin ones that Unicode does not split into a base and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  а: "a",
  б: "b",
  в: "v",
  г: "g",
  д: "d",
  е: "e",
  ж: "zh",
  з: "z",
  и: "i",
  к: "k",
  л: "l",
  м: "m",
  н: "n",
  о: "o",
  п: "p",
  р: "r",
  с: "s",
  т: "t",
  у: "u",
  ф: "f",
  х: "h",
  ц: "c",
  ч: "ch",
  ш: "sh",
  щ: "sch",
  ъ: "",
  ы: "y",
  ь: "",
  э: "e",
  ю: "iu",
  я: "ia",
  є: "e",
  і: "i",
  ґ: "g",
  ђ: "d",
  ј: "j",
  љ: "lj",
  њ: "nj",
  ћ: "c",
  џ: "dz",
  ѕ: "dz",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  ł: "l",
  ħ: "h",
  ı: "i",
  þ: "th",
};

const BEYOND_ASCII = /\P{ASCII}/gu;

/** Only the accents of European alphabets: the marks of other scripts are often vowels. */
const ACCENTS = /[\u0300-\u036f]/g;

/** Up to here a character loosens the same whatever its neighbours, so it is worked out once. */
const END_OF_CYRILLIC = 0x482;
const loosened = new Array<string | undefined>(END_OF_CYRILLIC);

/**
 * As {@link fold}, but without accents and with Cyrillic in Latin letters, so that names and
 * cognates can be compared across languages: "Москва" gives "moskva" and "Łódź" gives "lodz".
 */
export function foldLoosely(word: string): string {
  const folded = fold(word);
  let loose = "";
  let copied = 0;
  for (let offset = 0; offset < folded.length; offset++) {
    const unit = folded.charCodeAt(offset);
    if (unit < 0x80) continue;
    if (unit >= END_OF_CYRILLIC) return loosen(folded);
    loosened[unit] ??= loosen(folded[offset]);
    loose += folded.slice(copied, offset) + loosened[unit];
    copied = offset + 1;
  }
  return copied === 0 ? folded : loose + folded.slice(copied);
}

/** The definition of {@link foldLoosely} for a folded word, without its shortcuts. */
export function loosen(folded: string): string {
  return folded
    .normalize("NFD")
    .replace(ACCENTS, "")
    .replace(BEYOND_ASCII, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}
