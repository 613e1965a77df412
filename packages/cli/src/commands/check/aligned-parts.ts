// Two parallel texts have no bytes in common to copy, so `--keep` writes their pairs anew.
import { detailsOf, type TranslationWriter, translationWriter } from "@clsts/formats/internal";
import type { Part, Tags } from "@clsts/project/internal";
import type { Pair } from "../../input/pairs.js";
import { formatOfName } from "../../output/translation-format.js";

/** The parts' content is in the format of `keep`, and has to be asked for in their order. */
export async function* alignedParts(
  batches: AsyncIterable<Pair[]>,
  keep = "",
): AsyncGenerator<Part> {
  const format = formatOfName(keep) ?? "tsv";
  let writer: TranslationWriter | undefined;

  function* write(pairs: Pair[], { from, to }: Tags, isLast: boolean): Generator<string> {
    if (!writer) {
      writer = translationWriter({ format, from, to }, detailsOf(pairs, format));
      yield writer.head;
    }
    yield* writer.body(pairs);
    if (isLast) yield writer.tail;
  }

  for await (const entries of batches) {
    yield {
      entries,
      without(failed, languages) {
        const passed = entries.filter((entry) => !failed.has(entry));
        return write(passed, languages, false);
      },
    };
  }
  yield { entries: [], without: (_, languages) => write([], languages, true) };
}
