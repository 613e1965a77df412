import { primaryLanguage } from "../languages/primary-language.js";
import type { Token } from "../tokenize.js";
import { endsSentence } from "./full-stop.js";
import { endsIdeographicSentence } from "./ideographic-stop.js";
import { unwrap } from "./join-sentences.js";
import { blocksOf } from "./layout.js";
import { endsThaiSentence } from "./thai-space.js";
import { IDEOGRAPHIC, LOWER_CASE } from "./typography.js";

export interface SentenceOptions {
  /** A tag such as `de` or `pt-BR`. Without it, the abbreviations of all known languages count. */
  language?: string;
}

/** Each kind of closing mark, with the quotes and brackets that it closes. */
const ENDING = new RegExp(
  [
    // In these scripts “ opens a quotation.
    String.raw`((?:[。｡！？]|．(?<![\d０-９A-Za-zＡ-Ｚａ-ｚ]．)|[!?](?<=${IDEOGRAPHIC}.)(?=[!?”」]*${IDEOGRAPHIC}))[。！？!?]*)(?:[’”)\]」』）】》〕]|\[\d{1,3}\])*`,
    // A bar is often typed for the danda, and a hyphen for Urdu's stop. Notes such as [3] may follow.
    String.raw`([.!?…‽؟۔।॥৷։\u037e]+|;(?<=\p{sc=Greek}{2}[»)]?;)|\|(?<=[\p{sc=Devanagari}\p{sc=Bengali}] ?\|)|-(?<=(?:ہے|ہیں|تھ[ایے]|گ[ایے]|[گکد]یا)-))(?:["'’”“‘»«›‹)\]」』）\u200b-\u200f\u202c]|[ \u00a0\u202f][»›](?![\p{L}\p{N}])|\[\d{1,3}\])*`,
    // Thai has no mark.
    String.raw`(?=\s)(?<=[ก-๙]["”)\u200b]?)`,
  ].join("|"),
  "gu",
);
/** Marks that are never inside a word or a number, so that a forgotten space does no harm. */
const NEEDS_NO_SPACE = /^[؟۔।॥৷]+$/;
/** Not “iPhone”, “a)” or Afrikaans “'n Man”. Korean ties a quotation to its verb with a word. */
const CARRIES_ON = new RegExp(
  String.raw`^\s*(?:[,;:.!?…،؛]|[^\p{L}\p{N}]*${LOWER_CASE}(?!\p{Lu}|\)|(?<=[nŉń]) \p{Lu})|(?:이?라[고며는]|하[고며]|고|며)\s)`,
  "u",
);
const LIST_MARKER = /^\(?(?:[\p{Nd}.]{1,12}|[IVX]{1,6}|(?!\p{sc=Hangul})\p{L})$/u;

/** How far a decision looks to either side, which keeps the time linear. */
const CONTEXT = 32;

/**
 * The sentences of a text, in order, as `text.slice(start, end)`. Only white space lies between
 * them. A sentence may span wrapped lines, but not a blank line or two items of a list.
 * A blank text gives `[]`.
 */
export function splitSentences(text: string, { language = "" }: SentenceOptions = {}): Token[] {
  const primary = primaryLanguage(language);
  const sentences: Token[] = [];
  for (const { start, end } of blocksOf(text)) {
    const block = text.slice(start, end);
    let from = 0;
    for (const to of sentenceEnds(block, primary)) {
      const sentence = block.slice(from, to).trimStart();
      sentences.push({ text: sentence, start: start + to - sentence.length, end: start + to });
      from = to;
    }
  }
  return sentences;
}

function* sentenceEnds(block: string, language: string): Generator<number> {
  let closingQuotes: Set<number> | undefined;
  let start = 0;
  for (const { 0: ending, 1: ideographic, 2: marks, index } of block.matchAll(ENDING)) {
    let end = index + ending.length;
    if (ideographic && block[end] === '"') {
      closingQuotes ??= everySecondQuote(block);
      if (closingQuotes.has(end)) end++;
    }
    if (end === block.length) break;
    const place = {
      before: block.slice(Math.max(start, index - CONTEXT), index),
      ending: block.slice(index, end),
      after: block.slice(end, end + CONTEXT),
      length: index - start,
    };
    let ends: boolean;
    if (ideographic)
      ends = endsIdeographicSentence(place.ending, unwrap(block.slice(end, end + 2 * CONTEXT)));
    else if (marks) ends = endsSpacedSentence({ ...place, marks, isFirst: start === 0 }, language);
    else ends = endsThaiSentence(place.before, place.after, place.length);
    if (!ends) continue;
    yield end;
    start = end;
  }
  yield block.length;
}

/** With no space beside it, only its turn shows whether a straight quote opens or closes. */
function everySecondQuote(block: string): Set<number> {
  const places = Array.from(block.matchAll(/"/g), ({ index }) => index);
  return new Set(places.filter((_, turn) => turn % 2 === 1));
}

function endsSpacedSentence(
  {
    before,
    marks,
    ending,
    after,
    length,
    isFirst,
  }: Record<"before" | "marks" | "ending" | "after", string> & { length: number; isFirst: boolean },
  language: string,
): boolean {
  if (!/^\s/.test(after) && !NEEDS_NO_SPACE.test(ending)) return false;
  if (CARRIES_ON.test(after)) return false;
  if (marks === ";") return language === "el" || language === "";
  if (length < CONTEXT && !/[\p{L}\p{N}]/u.test(before)) return false;
  if (marks === "." && isFirst && LIST_MARKER.test(before)) return false;
  // Thai has full stops only in abbreviations.
  if (marks === "." && /[ก-๙]$/.test(before)) return false;
  return !/^[.۔]$/.test(ending) || endsSentence(before, after, language);
}
