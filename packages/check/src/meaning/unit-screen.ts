// Most pairs name no unit on one side, or the same one on both. Their words show that without a
// look at their strings.
import type { EncodedText, Encoder } from "@clsts/scorers";
import { countWords, EntryColumn, MAXIMUM_WORDS, vocabularyOf } from "@clsts/scorers/internal";
import { INVISIBLES } from "@clsts/text/internal";
import { UNCLEAR, unitOfWord } from "./units.js";

export class UnitScreen {
  readonly #ours: EntryColumn;
  readonly #theirs: EntryColumn;

  /** There is none unless both encoders' words are whole words, as a unit's name is. */
  static open(encoders: readonly Encoder[] | undefined, from: string, to: string) {
    const isPlain = (encoder: Encoder) => vocabularyOf(encoder) && !vocabularyOf(encoder)?.rules;
    return encoders?.every(isPlain) ? new UnitScreen(from, to) : undefined;
  }

  private constructor(from: string, to: string) {
    this.#ours = new EntryColumn((entry, table) => unitOfWord(table.formOf(entry), from));
    this.#theirs = new EntryColumn((entry, table) => unitOfWord(table.formOf(entry), to));
  }

  /** True only where `findChangedUnit` would find nothing. */
  clears(source: EncodedText, target: EncodedText): boolean {
    if (Math.max(countWords(source), countWords(target)) > MAXIMUM_WORDS) return false;
    // Folding drops these, though they may end a unit's name.
    if (source.text?.match(INVISIBLES) || target.text?.match(INVISIBLES)) return false;
    if (this.#ours.sum(source) === 0 || this.#theirs.sum(target) === 0) return true;
    const [first, ...rest] = [...this.#ours.of(source), ...this.#theirs.of(target)].filter(Boolean);
    return first !== UNCLEAR && rest.every((unit) => unit === first);
  }
}
