import type { Pair } from "./translations.js";

interface Entry {
  /** Words and phrases, each with one translation. */
  readonly senses: Pair[];
  readonly examples: Pair[];
}

const EXAMPLE = /^\s+"(.+)" +- (.+)$/;
/** WikDict leaves some of Wiktionary's links: [[word]] and [[page|word]]. */
const WIKI_LINK = /\[\[(?:[^\]|]*\|)?([^\]]*)\]\]/g;
/** Pronunciations on a headword's line, where slashes may be doubled and tags may be inside. */
const PRONUNCIATIONS = /(?<= )\/\S.*\//;
const PRONUNCIATION = /(?<= )\/[^/ ][^/]*\//g;
/** Grammar, subject labels, and glosses, which may nest or be cut short. */
const ANNOTATION = /<[^>]*>|\[[^\]]*\]|\((?:[^()]|\([^()]*\))*(?:\)|$)/g;
/** Dictionaries mark the stressed vowel of a Russian word, and ordinary text does not. */
const STRESS = /(?<=\p{Script=Cyrillic})[\u0300\u0301]/gu;
/** What is left of a gloss or of a wiki template whose start was lost. */
const DEBRIS = /\)|\}\}/;
/** Stand-ins for a verb's objects, such as "sb./sth." and "etw.", and stray sense numbers. */
const PLACEHOLDER = /\b(?:(?:sb|sth)\b\.?|(?:etw|jd[mns]?|\d+)\.)(?:['’]s)?/g;

export function parseEntry(entry: string): Entry {
  const [first, ...lines] = entry.split("\n");
  const headword = bare(first.replace(PRONUNCIATIONS, " "));
  const senses = senseLines(lines).flatMap(alternatives);
  return { senses: senses.map((sense) => [headword, sense]), examples: findExamples(lines) };
}

/**
 * Translations are on the first line, or on lines numbered from 1. Other lines define the headword
 * in its own language, and may have numbers of their own.
 */
function senseLines(lines: readonly string[]): string[] {
  const [first = ""] = lines;
  if (first.trim() && !first.startsWith("1. ") && !EXAMPLE.test(first)) return [first];
  const senses: string[] = [];
  for (const line of lines) if (line.startsWith(`${senses.length + 1}. `)) senses.push(line);
  return senses;
}

function findExamples(lines: readonly string[]): Pair[] {
  return lines.flatMap((line): Pair[] => {
    const example = EXAMPLE.exec(line);
    return example ? [[bare(example[1], true), bare(example[2], true)]] : [];
  });
}

function alternatives(line: string): string[] {
  return bare(line)
    .split(/[,;،؛、]/)
    .filter((phrase) => phrase.trim() && !DEBRIS.test(phrase));
}

/** In a sentence, a number before a full stop is no sense number. */
function bare(text: string, isSentence = false): string {
  return text
    .replace(WIKI_LINK, "$1")
    .replace(ANNOTATION, " ")
    .replace(PRONUNCIATION, " ")
    .replace(STRESS, "")
    .replace(PLACEHOLDER, (found) => (isSentence && /^\d/.test(found) ? found : " "));
}
