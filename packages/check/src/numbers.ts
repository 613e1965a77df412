import { type Leftover, leftoversOf, lexiconOf, readQuantities } from "@clsts/scorers/internal";
import type { Fault } from "./entry.js";

/** Shorter figures are often spelled out, so their absence alone says nothing. */
const MINIMUM_TELLING_DIGITS = 3;
/** Translators choose the value of "calendar:week_start:0", and their own sample of a date. */
const SETTING = /^[a-z]+:[\p{L}\u00ad:]+\d$|^\d+[/.-]\d+[/.-]\d+ [\d:]+$/u;
/** In a longer text, a small figure is often rephrased. */
const LONGEST_LABEL = 80;

/** Reports a figure that became another, or a precise one that was dropped. */
export function compareNumbers(
  source: string,
  target: string,
  languages: { readonly from: string; readonly to: string },
): Fault | undefined {
  if (!/\p{Nd}/u.test(source) || SETTING.test(source)) return undefined;
  const [ours, theirs] = [
    readQuantities(source, languages.from),
    readQuantities(target, languages.to),
  ];
  const [lost, gained] = leftoversOf(ours, theirs).map((leftovers, side) => {
    // The same number in another unit is not this problem.
    const values = new Set([theirs, ours][side].map(({ value }) => value));
    return leftovers.filter(
      (leftover) => isFigure(leftover) && !values.has(leftover.quantity.value),
    );
  });
  if (lost.length > 0 && gained.length > 0) {
    const reason = `The translation has ${list(gained, target)} where the source has ${list(lost, source)}.`;
    return { problem: "numbers", reason };
  }
  // With no other number in a short text, and none in words, even a small one has been lost.
  const isPlainlyLost = (leftover: Leftover) =>
    theirs.length === 0 && lexiconOf(languages.to).isListed && isLimit(leftover, source);
  const precise = lost.filter((leftover) => isPrecise(leftover) || isPlainlyLost(leftover));
  if (precise.length === 0) return undefined;
  return { problem: "numbers", reason: `The translation lacks ${list(precise, source)}.` };
}

/** Without links between the words, nothing shows what a spelled number stands for. */
function isFigure({ quantity: { form, standing }, isEchoed }: Leftover): boolean {
  return !isEchoed && standing === "firm" && form !== "words" && form !== "roman";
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
