import { type Leftover, leftoversOf, lexiconOf, readQuantities } from "@clsts/scorers/internal";
import type { Fault, FileFacts } from "./entry.js";
import { LEGAL_NOTICE } from "./language.js";
import { hasSameFigures } from "./same-figures.js";

/** Shorter figures are often spelled out, so their absence alone says nothing. */
const MINIMUM_TELLING_DIGITS = 3;
/** Translators choose the value of "week_start:0", "ISO-8859-1" or a lone "7", and their own sample of a date. */
const SETTING =
  /^\d{1,3}(?:\.\d)?$|^(?:\[ ?)?['"]?[A-Za-z][!-~\u00ad]+(?: \])?$|^\d+[/.-]\d+[/.-]\d+ [\d:]+$/u;
/** Translators choose their own examples too. One runs to the end of its bracket, sentence or paragraph. */
const EXAMPLE =
  /(?:\b(?:e\.\s?g\b|eg\b|z\.\s?B\.|p\.\s?e[xj]\.)|\b(?:examples?|ex|format|like):|\b(?:for (?:example|instance)|such as)(?=[\s,]+["“'‘\d]))[.,:\s]*.*?(?:\)|\.\s|\n\n|$)/gis;
/** A paper size names its unit once, so its conversion cannot be read number by number. */
const SIZE = {
  inches: /\d ?[x×] ?[\d.]+ ?(?:in\b|inch|["″])|\d in (?:wide|high)/,
  metric: /\d\s?[cm]m\b/,
};
/** A figure of a program's own code or of a pattern, which a language may need otherwise: "%0", "0100". */
const CODE = /(?<=[%\\|])|0\d/y;
/** Each language has its own ways to write a day, and its own sample of one. */
const DATE =
  /\b(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)\.? \d\d?\b|\(\d+[/.-]\d+[/.-]\d+\)/;
/** In a longer text, a small figure is often rephrased. */
const LONGEST_LABEL = 80;
const FEW_FIGURES = 2;

type Languages = Pick<FileFacts, "from" | "to">;

/** Reports a figure that became another, or a precise one that was dropped. */
export function compareNumbers(
  sourceProse: string,
  targetProse: string,
  languages: Languages,
): Fault | undefined {
  if (!/\p{Nd}/u.test(sourceProse) || SETTING.test(sourceProse)) return undefined;
  if (SIZE.inches.test(sourceProse) && SIZE.metric.test(targetProse)) return undefined;
  // An accelerator may stand within a number: "UTF-1_6".
  const [source, target] = [sourceProse, targetProse].map((text) => text.replaceAll("\u00ad", ""));
  return hasSameFigures(source, target, languages)
    ? undefined
    : compareQuantities(source, target, languages);
}

export function compareQuantities(
  source: string,
  target: string,
  languages: Languages,
): Fault | undefined {
  const [ours, theirs] = [
    readQuantities(source, languages.from),
    readQuantities(target, languages.to),
  ];
  const [missing, gained] = leftoversOf(ours, theirs).map((leftovers, side) => {
    // The same number in another unit is not this problem.
    const values = new Set([theirs, ours][side].map(({ value }) => value));
    return leftovers.filter(
      (leftover) => isFigure(leftover) && !values.has(leftover.quantity.value),
    );
  });
  const lost = missing.filter((leftover) => !isInExample(leftover, source));
  // Among many figures, only one for one is a replacement.
  const isPaired =
    lost.length === gained.length ||
    ours.filter(({ form }) => form !== "words").length <= FEW_FIGURES;
  if (lost.length > 0 && gained.length > 0 && isPaired) {
    const reason = `The translation has ${list(gained, target)} where the source has ${list(lost, source)}.`;
    const isDoubtful =
      missing.length !== gained.length ||
      DATE.test(source) ||
      LEGAL_NOTICE.test(source) ||
      lost.every((leftover) => isInCode(leftover, source));
    return { problem: "numbers", reason, ...(isDoubtful && { isDoubtful }) };
  }
  // With no other number in a short text, and none in words, even a small one has been lost.
  const isPlainlyLost = (leftover: Leftover) =>
    theirs.length === 0 && lexiconOf(languages.to).isListed && isLimit(leftover, source);
  const precise = lost.filter((leftover) => isPrecise(leftover) || isPlainlyLost(leftover));
  if (precise.length === 0) return undefined;
  const reason = `The translation lacks ${list(precise, source)}.`;
  const isDoubtful =
    LEGAL_NOTICE.test(source) || precise.every((leftover) => isInCode(leftover, source));
  return { problem: "numbers", reason, ...(isDoubtful && { isDoubtful }) };
}

function isInCode({ quantity: { start } }: Leftover, text: string): boolean {
  CODE.lastIndex = start;
  return CODE.test(text);
}

/** Without links between the words, nothing shows what a spelled number stands for. */
function isFigure({ quantity: { form, standing }, isEchoed }: Leftover): boolean {
  return !isEchoed && standing === "firm" && form !== "words" && form !== "roman";
}

function isInExample({ quantity: { start } }: Leftover, text: string): boolean {
  return [...text.matchAll(EXAMPLE)].some(
    ({ 0: example, index }) => start >= index && start < index + example.length,
  );
}

/** Decades and customary units are counted otherwise in many languages. */
function isPrecise({ quantity: { value, form, units } }: Leftover): boolean {
  if (form === "period" || units.some(({ isCustomary }) => isCustomary)) return false;
  return (
    String(value)
      .replace(/\D/g, "")
      .replace(/^0+|(?<!0)0+$/g, "").length >= MINIMUM_TELLING_DIGITS
  );
}

/** One and two are often said otherwise: "single", "both". Nor does a list's number count. */
function isLimit({ quantity: { value, form, start, end } }: Leftover, text: string): boolean {
  if (form !== "digits" || value < 3 || text.length > LONGEST_LABEL) return false;
  return /\p{L} $/u.test(text.slice(0, start)) && /^ \p{Ll}/u.test(text.slice(end));
}

function list(leftovers: readonly Leftover[], text: string): string {
  return leftovers.map(({ quantity: { start, end } }) => text.slice(start, end)).join(", ");
}
