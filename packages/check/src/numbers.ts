import { type Leftover, leftoversOf, lexiconOf, readQuantities } from "@clsts/scorers/internal";
import type { Fault, FileFacts } from "./entry.js";
import { LEGAL_NOTICE } from "./language.js";
import { hasSameFigures, mayHaveFigure } from "./same-figures.js";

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
type Quantity = Leftover["quantity"];

/** Reports a figure that became another, or a precise one that was dropped. */
export function compareNumbers(
  sourceProse: string,
  targetProse: string,
  languages: Languages,
): Fault | undefined {
  if (!/\p{Nd}/u.test(sourceProse) || SETTING.test(sourceProse)) return undefined;
  if (SIZE.inches.test(sourceProse) && SIZE.metric.test(targetProse)) return undefined;
  // An accelerator may stand within a number: "UTF-1_6".
  const source = sourceProse.replaceAll("\u00ad", "");
  const target = targetProse.replaceAll("\u00ad", "");
  return hasSameFigures(source, target, languages)
    ? undefined
    : compareQuantities(source, target, languages);
}

export function compareQuantities(
  source: string,
  target: string,
  languages: Languages,
): Fault | undefined {
  const ours = readQuantities(source, languages.from);
  // Unless another figure takes its place, only a precise one or a limit is missed.
  if (
    !mayHaveFigure(target, languages.to) &&
    !ours.some((each) => isPrecise(each) || isLimit(each, source))
  )
    return undefined;
  const theirs = readQuantities(target, languages.to);
  const [dropped, added] = [figuresOnlyIn(ours, theirs), figuresOnlyIn(theirs, ours)];
  if (dropped.length === 0) return undefined;
  const [ourLeftovers, theirLeftovers] = leftoversOf(ours, theirs);
  const missing = unechoed(ourLeftovers, dropped);
  const gained = unechoed(theirLeftovers, added);
  const lost = missing.filter((figure) => !isInExample(figure, source));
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
      lost.every((figure) => isInCode(figure, source));
    return { problem: "numbers", reason, ...(isDoubtful && { isDoubtful }) };
  }
  // With no other number in a short text, and none in words, even a small one has been lost.
  const isPlainlyLost = (figure: Quantity) =>
    theirs.length === 0 && lexiconOf(languages.to).isListed && isLimit(figure, source);
  const precise = lost.filter((figure) => isPrecise(figure) || isPlainlyLost(figure));
  if (precise.length === 0) return undefined;
  const reason = `The translation lacks ${list(precise, source)}.`;
  const isDoubtful =
    LEGAL_NOTICE.test(source) || precise.every((figure) => isInCode(figure, source));
  return { problem: "numbers", reason, ...(isDoubtful && { isDoubtful }) };
}

function isInCode({ start }: Quantity, text: string): boolean {
  CODE.lastIndex = start;
  return CODE.test(text);
}

/**
 * The same number in another unit is not this problem. Without links between the words, nothing
 * shows what a spelled number stands for.
 */
function figuresOnlyIn(own: readonly Quantity[], others: readonly Quantity[]): Quantity[] {
  const values = new Set<number>();
  for (const { value } of others) values.add(value);
  return own.filter(
    ({ form, standing, value }) =>
      standing === "firm" && form !== "words" && form !== "roman" && !values.has(value),
  );
}

/** Those of some figures that nothing in the other text answers. */
function unechoed(leftovers: readonly Leftover[], figures: readonly Quantity[]): Quantity[] {
  const wanted = new Set(figures);
  return leftovers.flatMap(({ quantity, isEchoed }) =>
    !isEchoed && wanted.has(quantity) ? quantity : [],
  );
}

function isInExample({ start }: Quantity, text: string): boolean {
  EXAMPLE.lastIndex = 0;
  for (let example = EXAMPLE.exec(text); example; example = EXAMPLE.exec(text)) {
    if (start >= example.index && start < EXAMPLE.lastIndex) return true;
  }
  return false;
}

/** Decades and customary units are counted otherwise in many languages. */
function isPrecise({ value, form, units }: Quantity): boolean {
  if (form === "period" || units.some(({ isCustomary }) => isCustomary)) return false;
  return (
    String(value)
      .replace(/\D/g, "")
      .replace(/^0+|(?<!0)0+$/g, "").length >= MINIMUM_TELLING_DIGITS
  );
}

/** One and two are often said otherwise: "single", "both". Nor does a list's number count. */
function isLimit({ value, form, start, end }: Quantity, text: string): boolean {
  if (form !== "digits" || value < 3 || text.length > LONGEST_LABEL) return false;
  return /\p{L} $/u.test(text.slice(0, start)) && /^ \p{Ll}/u.test(text.slice(end));
}

function list(figures: readonly Quantity[], text: string): string {
  return figures.map(({ start, end }) => text.slice(start, end)).join(", ");
}
