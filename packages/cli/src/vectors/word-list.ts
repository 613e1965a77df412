import { readLines } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { warn } from "../output/messages.js";

/** A row's number before the word, and a count after it as in GloVe's vocabulary files. */
const NUMBER_COLUMNS = [/^\d+\t/, /(?<=.)[ ,;]\d+$/];

/**
 * One word a line. What follows a tab is dropped, and so is a number that every line has.
 * A blank line still takes its row of a matrix.
 */
export async function readWordList(path: string, encoding?: string): Promise<string[]> {
  let texts: string[] = [];
  for await (const lines of readLines(openSource(path), { encoding, onWarning: warn })) {
    // Not `trim`, because a word may start or end in a no-break space.
    for (const { text } of lines) texts.push(text.replace(/^ +|(?<! ) +$/g, ""));
  }
  for (const column of NUMBER_COLUMNS) {
    if (texts.every((text) => text === "" || column.test(text))) {
      texts = texts.map((text) => text.replace(column, ""));
    }
  }
  const words = texts.map((text) => text.split(/(?<! ) *\t/, 1)[0]);
  return words.slice(0, words.findLastIndex((word) => word !== "") + 1);
}
