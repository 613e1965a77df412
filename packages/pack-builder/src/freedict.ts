import { gunzipSync } from "node:zlib";
import { fold, tokenize } from "@clsts/text";

/** A word or phrase and one translation of it, as folded tokens. */
export type Translation = readonly [headword: string[], translation: string[]];

const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const SENSE_NUMBER = /^\d+\. /;
const EXAMPLE = /^\s+"(.+)" +- (.+)$/;
/** Grammar, subject labels, glosses and pronunciations. */
const ANNOTATION = /<[^>]*>|\[[^\]]*\]|\([^)]*\)|(?<= )\/[^/ ][^/]*\//g;
/** Stand-ins for a verb's objects, such as "sb./sth." and "etw.", and stray sense numbers. */
const PLACEHOLDER = /\b(?:sb|sth|etw|jd[mns]?|\d+)\.(?:'s)?/g;

/** The translations and translated examples of a FreeDict dictionary in dictd's format. */
export function readFreeDict(index: string, gzipped: Uint8Array): Translation[] {
  const text = gunzipSync(gzipped);
  // Several headwords may point at one entry.
  const lengths = new Map<number, number>();
  for (const line of index.split("\n")) {
    const [headword, offset, length] = line.split("\t");
    if (length && !/^00-?database/.test(headword)) lengths.set(toNumber(offset), toNumber(length));
  }
  return [...lengths].flatMap(([start, length]) =>
    parseEntry(text.toString("utf8", start, start + length)),
  );
}

/** Translations are on the line after the headword and on numbered lines; others explain them. */
function parseEntry(entry: string): Translation[] {
  const [first, ...lines] = entry.split("\n");
  const headword = tokensOf(first.replace(ANNOTATION, " "));
  const translations = lines.flatMap((line, position): Translation[] => {
    const example = EXAMPLE.exec(line);
    if (example) return [[tokensOf(example[1]), tokensOf(example[2])]];
    if (position > 0 && !SENSE_NUMBER.test(line)) return [];
    const senses = line.replace(ANNOTATION, " ").split(/[,;]/);
    return senses.map((sense) => [headword, tokensOf(sense)]);
  });
  return translations.filter((sides) => sides.every((tokens) => tokens.length > 0));
}

function tokensOf(phrase: string): string[] {
  return tokenize(phrase.replace(PLACEHOLDER, " ")).map((token) => fold(token.text));
}

function toNumber(digits: string): number {
  return [...digits].reduce((value, digit) => value * 64 + BASE_64.indexOf(digit), 0);
}
