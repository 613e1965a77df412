import { inputError } from "@clsts/errors";
import type { Pair } from "./pairs.js";
import { isBlank, type NumberedText, type TextFile, type TextStream } from "./texts.js";

/** The files without the lines that are blank in both. Blank lines at the end are not counted. */
export function keepParallel([a, b]: [TextFile, TextFile]): [TextFile, TextFile] {
  const ends = [a, b].map(({ texts }) => texts.findLastIndex((text) => !isBlank(text)) + 1);
  const length = Math.max(...ends);
  if (length > Math.min(a.texts.length, b.texts.length)) {
    throw unequalLengths([a.name, b.name], [a.texts.length, b.texts.length]);
  }
  const isPair = (_: unknown, index: number) =>
    index < length && !(isBlank(a.texts[index]) && isBlank(b.texts[index]));
  return [
    { ...a, texts: a.texts.filter(isPair) },
    { ...b, texts: b.texts.filter(isPair) },
  ];
}

/**
 * The lines of `keepParallel` as pairs, numbered as in the second file. Unequal lengths show only
 * at the end.
 */
export async function* streamParallel([a, b]: [TextStream, TextStream]): AsyncGenerator<Pair[]> {
  const [sources, targets] = [new Queue(a), new Queue(b)];
  try {
    while ((await sources.refill()) && (await targets.refill())) {
      const count = Math.min(sources.waiting.length, targets.waiting.length);
      const originals = sources.waiting.splice(0, count);
      yield targets.waiting.splice(0, count).flatMap((target, at) => {
        if (isBlank(originals[at]) && isBlank(target)) return [];
        return [{ line: target.line, source: originals[at].text, target: target.text }];
      });
    }
    if ((await sources.skipRest()) || (await targets.skipRest())) {
      throw unequalLengths([a.name, b.name], [sources.read, targets.read]);
    }
  } finally {
    await Promise.all([a.batches.return(undefined), b.batches.return(undefined)]);
  }
}

/** The texts of a stream that have been read, but not yet paired. */
class Queue {
  waiting: NumberedText[] = [];
  read = 0;

  constructor(private readonly stream: TextStream) {}

  /** False if no text is left. */
  async refill(): Promise<boolean> {
    while (this.waiting.length === 0) {
      const next = await this.stream.batches.next();
      if (next.done) return false;
      this.waiting = next.value;
      this.read += next.value.length;
    }
    return true;
  }

  /** Reads to the end. True if that passed over a text that is not blank. */
  async skipRest(): Promise<boolean> {
    let hasText = false;
    while (await this.refill()) hasText = !this.waiting.splice(0).every(isBlank) || hasText;
    return hasText;
  }
}

function unequalLengths(names: [string, string], lengths: [number, number]): Error {
  return inputError(
    "CLSTS_UNEQUAL_LENGTHS",
    `${names[0]} has ${lengths[0]} lines and ${names[1]} has ${lengths[1]}. ` +
      "Each line of one has to translate the same line of the other.",
  );
}
