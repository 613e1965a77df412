// Each parser turns the text of an option into its value, or says what to give instead.

import { parseDecimal } from "@clsts/formats/internal";
import { isLanguageTag } from "@clsts/text/internal";
import { InvalidArgumentError } from "commander";

export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (Number.isSafeInteger(value) && value >= least && value <= most) return value;
    const end = most === Infinity ? "up" : `to ${most}`;
    throw new InvalidArgumentError(`Give a whole number from ${least} ${end}.`);
  };
}

export function decimalNumber(text: string): number {
  const value = parseDecimal(text);
  if (value !== undefined) return value;
  throw new InvalidArgumentError("Give a number, such as 0.6 or 1e-4.");
}

export function positiveNumber(text: string): number {
  const value = parseDecimal(text);
  if (value !== undefined && value > 0) return value;
  throw new InvalidArgumentError("Give a number above 0, such as 2.5.");
}

export function languageTag(text: string): string {
  if (isLanguageTag(text)) return text;
  throw new InvalidArgumentError("Give a language tag, such as sv or pt-BR.");
}

/** A pack stores its tag in the standard spelling. */
export function packLanguage(text: string): string {
  try {
    return Intl.getCanonicalLocales(languageTag(text).replaceAll("_", "-"))[0];
  } catch {
    throw new InvalidArgumentError("Give a language tag, such as sv or pt-BR.");
  }
}

export function repeated<Value>(parse: (text: string) => Value) {
  return (text: string, earlier: Value[] = []) => [...earlier, parse(text)];
}
