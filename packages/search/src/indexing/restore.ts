// An index keeps each word's vector and weight, and each text's string, but no word's form.
import type { EncodedText, Word } from "@clsts/scorers";
import { encodeByForm, LazyText, rankOfWeight } from "@clsts/scorers/internal";
import { rulesFor } from "@clsts/text";
import type { Texts } from "../layout/texts.js";
import { factsAt } from "../layout/words.js";

/**
 * Gives what puts an encoded text together again, without its pack. That fails for a text whose words
 * only the pack's vocabulary can find, as in Chinese.
 */
export function restorerFor(
  passages: Texts,
  language: string,
  space?: string,
): (passage: number, text: string) => EncodedText | undefined {
  const spell = encodeByForm({
    language,
    rules: rulesFor(language),
    rankOf: () => -1,
    describe: (form) => ({ form, vector: null, norm: 1, known: false, weight: 1 }),
  });
  const restored = new Map<string, Word>();

  function restoreWord(spelled: Word, row: number): Word {
    const key = `${row} ${spelled.form}`;
    const held = restored.get(key);
    if (held) return held;
    const { vector, weight, isListed } = factsAt(passages.words, row);
    const word = {
      ...spelled,
      vector: vector?.some((value) => value !== 0) ? vector : null,
      weight,
      known: isListed,
      // Exact for a pack that has no weights of its own.
      rank: rankOfWeight(weight),
      space,
    };
    restored.set(key, word);
    return word;
  }

  return (passage, text) => {
    const rows = passages.members.subarray(passages.starts[passage], passages.starts[passage + 1]);
    const [spelled] = spell([text]);
    if (spelled.words.length !== rows.length) return undefined;
    const words = spelled.words.map((word, at) => restoreWord(word, rows[at]));
    return new LazyText(words, () => spelled.tokens, text, language);
  };
}
