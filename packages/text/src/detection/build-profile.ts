import { type Entry, hashOf, writeCosts } from "./cost-table.js";
import { LETTER_SEED, ORDER, type Profile, WORD_SEED } from "./profile.js";
import { WordScanner } from "./scan-words.js";
import { isWeighedByCharacter, scriptAt } from "./scripts.js";

/** How many of a pack's words a profile is made from. */
export const PROFILE_WORDS = 30_000;
/** How many words and sequences of letters a profile lists, and how many a sketch of it does. */
const WHOLE = { words: 16_000, sequences: 4000 };
export const SKETCH = { words: 1000, sequences: 1000 };
const LOAD = 0.9;

/**
 * The profile of a language from its folded words, commonest first. Words in other scripts are left
 * out, and `scripts` is by default that of most words.
 */
export function buildProfile(
  vocabulary: readonly string[],
  scripts: readonly string[] = [commonestScript(vocabulary)],
  size = WHOLE,
): Required<Profile> {
  const frequencies = [...wordFrequencies(vocabulary, scripts)].sort(([, a], [, b]) => b - a);
  const words = frequencies
    .slice(0, size.words)
    .map(([form, frequency]) => entryOf(form, WORD_SEED, frequency));
  const letters = letterEntries(
    frequencies.map(([form]) => form),
    size.sequences,
  );
  // A rare word is missed less than a rare sequence of letters.
  const entries = [...words.splice(0, size.words / 4), ...letters, ...words];
  return { scripts, costs: writeCosts(entries, Math.ceil(entries.length / LOAD) + 1) };
}

function entryOf(key: string, seed: number, probability: number): Entry {
  return [hashOf(key, 0, key.length, seed), -Math.log(probability)];
}

/** By Zipf's law, since a pack holds only ranks. An entry that is several words counts for each. */
function wordFrequencies(vocabulary: readonly string[], scripts: readonly string[]) {
  const frequencies = new Map<string, number>();
  const scanner = new WordScanner();
  for (const [rank, entry] of vocabulary.slice(0, PROFILE_WORDS).entries()) {
    for (scanner.open(entry); scanner.next(); ) {
      const { word, script } = scanner;
      if (!scripts.includes(script)) continue;
      // The scan would drop the apostrophes of l' and 's.
      const form = word.length === entry.length - 1 && entry.includes("'") ? entry : word;
      const share = isWeighedByCharacter(script) ? 0.6 : 1;
      frequencies.set(form, (frequencies.get(form) ?? 0) + (share * 0.09) / (rank + 2.5));
    }
  }
  return frequencies;
}

/** The commonest sequences, each with its last letter's probability by Witten-Bell smoothing. */
function letterEntries(forms: readonly string[], most: number): Entry[] {
  const counts = new Map<string, number>();
  for (const form of forms) {
    const marked = ` ${form} `;
    for (let end = 2; end <= marked.length; end++) {
      for (let start = Math.max(0, end - ORDER); start < end; start++) {
        const sequence = marked.slice(start, end);
        counts.set(sequence, (counts.get(sequence) ?? 0) + 1);
      }
    }
  }
  const contexts = new Map<string, { total: number; kinds: number }>();
  for (const [sequence, count] of counts) {
    const { total, kinds } = contexts.get(sequence.slice(0, -1)) ?? { total: 0, kinds: 0 };
    contexts.set(sequence.slice(0, -1), { total: total + count, kinds: kinds + 1 });
  }
  function probabilityOf(sequence: string): number {
    const context = contexts.get(sequence.slice(0, -1));
    if (sequence === "" || !context) return 0;
    const backedOff = context.kinds * probabilityOf(sequence.slice(1));
    return ((counts.get(sequence) ?? 0) + backedOff) / (context.total + context.kinds);
  }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, most)
    .map(([sequence]) => entryOf(sequence, LETTER_SEED, probabilityOf(sequence)));
}

function commonestScript(vocabulary: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const word of vocabulary.slice(0, 1000)) {
    const script = scriptAt(word, 0);
    counts.set(script, (counts.get(script) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? "";
}
