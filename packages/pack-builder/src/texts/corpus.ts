import { foldPhrase, type Pair } from "./phrases.js";

const [MINIMUM_WORDS, MAXIMUM_WORDS] = [4, 25];

/** Collects the distinct lines of the training's text files. */
export class Corpus {
  /** Lines of two folded sides, under names such as "en-de.dialogue". */
  readonly pairs = new Map<string, Set<string>>();
  /** Folded sentences. */
  readonly english = new Set<string>();

  /** With `dropCopies`, sides that fold alike are taken to be untranslated. */
  addPairs(name: string, pairs: Iterable<Pair>, { dropCopies = false } = {}): void {
    const lines = this.pairs.get(name) ?? new Set();
    for (const pair of pairs) {
      const [first, second] = pair.map(foldPhrase);
      if (first && second && !(dropCopies && first === second)) lines.add(`${first}\t${second}`);
    }
    if (lines.size > 0) this.pairs.set(name, lines);
  }

  addEnglish(sentences: Iterable<string>): void {
    for (const sentence of sentences) {
      const folded = foldPhrase(sentence);
      const words = folded.split(" ").length;
      if (words >= MINIMUM_WORDS && words <= MAXIMUM_WORDS) this.english.add(folded);
    }
  }
}
