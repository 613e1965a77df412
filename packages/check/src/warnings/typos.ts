import type { Fault } from "../entry.js";

/** Controls, zero-width spaces, the mark of a lost character, and UTF-8 that was read as Windows-1252. */
const GARBLED =
  /(?![\t\n\r])\p{Cc}|[\ufffd\ufeff]|\u200b+|Ã[\u00a1-\u00bf]|â€.|(?:[ÐÑØÙ][\u00a1-\u00bf]){2}/u;
/** A zero-width space is how these allow a line to break. */
const UNSPACED = new Set(["ja", "zh", "th", "lo", "km", "my", "bo"]);
/** A Latin letter that looks like the Cyrillic ones around it, which spoils search and speech. */
const LOOKALIKE = /(?<=[а-я])[aceiopxy](?=[а-я])|(?<=^|\s)[ABCEHKMOPTXaceopxy](?=[а-я]{3})/;
const DOUBLED = /(?<=^|\s)(\p{L}{2,}) \1(?=$|[\s.,!?])/iu;

/**
 * The languages that do not repeat a word for a plural or for stress, each with the words that its
 * grammar can still put side by side. Model-written.
 */
const MAY_REPEAT = new Map(
  Object.entries({
    bg: "се си",
    ca: "",
    cs: "je se to",
    da: "for om de det den der er så til af",
    de: "die das der den dem sie ist",
    el: "με το τη την της του τα τους σε μου σου σας μας",
    en: "that had is in on",
    es: "",
    fr: "nous vous faire en",
    gl: "se",
    it: "via passo piano così",
    nb: "for om de det den er så til av på",
    nl: "ho je dat die het ze zijn is in op aan voor met van uit",
    pl: "to",
    pt: "se como",
    ru: "",
    sk: "je sa to",
    sv: "för om de det den är så till av på var",
    uk: "",
  }).map(([language, words]) => [language, words.split(" ")]),
);

/** Finds what is amiss in a translation alone, unless its source has the same. */
export function findTypo(
  source: string,
  target: string,
  { to }: { to: string },
): Fault | undefined {
  const garbled = GARBLED.exec(target);
  if (garbled && !source.includes(garbled[0])) {
    if (!/^\p{C}/u.test(garbled[0])) return fault(garbled, `The text is garbled at ${garbled[0]}.`);
    if (!garbled[0].startsWith("\u200b") || !UNSPACED.has(to)) {
      const code = garbled[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
      return fault(garbled, `The translation has the invisible character U+${code}.`);
    }
  }
  const lookalike = LOOKALIKE.exec(target);
  if (lookalike) return fault(lookalike, `A Cyrillic word has the Latin letter ${lookalike[0]}.`);
  const allowed = MAY_REPEAT.get(to);
  const doubled = allowed && DOUBLED.exec(target);
  if (!doubled || allowed.includes(doubled[1].toLowerCase()) || DOUBLED.test(source)) return;
  // In "the file FILE" and "die Gruppe Gruppe", the second is a name.
  if (/\p{Lu}/u.test(doubled[0].slice(doubled[1].length))) return undefined;
  return fault(doubled, `The word "${doubled[1]}" is doubled.`);
}

function fault({ 0: text, index: start }: RegExpExecArray, reason: string): Fault {
  const target = { text, start, end: start + text.length };
  return { problem: "typo", reason, differences: [{ kind: "addition", target }] };
}
