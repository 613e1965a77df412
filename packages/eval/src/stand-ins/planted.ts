import { createDice, type Dice, shuffled } from "../dice.js";
import type { Passage } from "../passage.js";
import type { Reuse } from "../plagiarism.js";
import type { ParallelArticle } from "./articles.js";

const PASSAGE_SENTENCES = { least: 3, most: 8 };

/** One sentence in this many is dropped, one merged with the next, and one split. */
const EDIT_ODDS = 8;

export interface StandInDocument {
  readonly name: string;
  /** Its sentences, with a space between them. */
  readonly text: string;
}

interface PlantedCorpus {
  /** In the articles' target language. Every second one has no passage. */
  readonly suspects: readonly StandInDocument[];
  /** In their source language. */
  readonly sources: readonly StandInDocument[];
  /** Offsets are in UTF-16 units. */
  readonly cases: readonly Reuse[];
}

/**
 * Makes a stand-in for a plagiarism corpus. Half of the articles become sources, and the rest
 * suspects. Every second suspect gets the translations of two passages of three to eight sentences,
 * each from a source of its own, with some sentences dropped, merged or split.
 */
export function plantPassages(
  articles: readonly ParallelArticle[],
  { seed = 0 }: { seed?: number } = {},
): PlantedCorpus {
  const roll = createDice(seed);
  const hosts = shuffled(articles, roll);
  const sources = hosts.splice(0, Math.ceil(hosts.length / 2));
  const unused = sources.filter(({ source }) => source.length >= PASSAGE_SENTENCES.least);
  const cases: Reuse[] = [];

  const suspects = hosts.map(({ name, target }, index) => {
    const sentences = [...target];
    const donors = index % 2 === 0 ? unused.splice(0, 2) : [];
    const places = shuffled([...target.keys(), target.length], roll)
      .slice(0, donors.length)
      .sort((a, b) => a - b);
    for (const [earlier, place] of places.entries()) {
      const { translation, source } = borrow(donors[earlier], roll);
      const at = place + earlier;
      sentences.splice(at, 0, translation);
      cases.push({ suspect: passageOf(name, sentences, at, at + 1), source });
    }
    return { name, text: sentences.join(" ") };
  });
  return {
    suspects,
    sources: sources.map(({ name, source }) => ({ name, text: source.join(" ") })),
    cases,
  };
}

function borrow({ name, source, target }: ParallelArticle, roll: Dice) {
  const { least, most } = PASSAGE_SENTENCES;
  const length = least + roll(Math.min(most, source.length) - least + 1);
  const first = roll(source.length - length + 1);
  return {
    translation: edit(target.slice(first, first + length), roll).join(" "),
    source: passageOf(name, source, first, first + length),
  };
}

/** The first and the last sentence always stay, so that the passage's ends are known. */
function edit(sentences: readonly string[], roll: Dice): string[] {
  return sentences.flatMap((sentence, index) => {
    const isLast = index === sentences.length - 1;
    const choice = roll(EDIT_ODDS);
    if (choice === 0 && index > 0 && !isLast) return [];
    if (choice === 1 && !isLast) return sentence.replace(/\.$/, ";");
    if (choice !== 2) return sentence;
    return sentence.replace(/, (\p{L})/u, (_, letter: string) => `. ${letter.toUpperCase()}`);
  });
}

function passageOf(
  document: string,
  sentences: readonly string[],
  first: number,
  next: number,
): Passage {
  const end = sentences.slice(0, next).join(" ").length;
  return { document, start: end - sentences.slice(first, next).join(" ").length, end };
}
