// Finds a passage that was left untranslated in a text that is otherwise translated.
import type { Fault } from "./entry.js";
import { isCommon, LEGAL_NOTICE, plainWords } from "./language.js";
import { opening } from "./meaning/parts.js";

/** So many words in a row are never the same by chance. */
const RUN = 8;
/** A title, a quotation or a command may rightly stay as it is. Only words in lower case count. */
const FEWEST_COPIED = 30;
/** With this many commas and line breaks for each copied word, they may be keywords or examples. */
const LIST_BREAKS = 0.3;
const WORD_IN_ASCII = /(?<!\S)[A-Za-z]+(?!\S)/g;

export function findCopiedPassage(source: string, target: string): Fault | undefined {
  if (!mayShareEnough(source, target) || LEGAL_NOTICE.test(source)) return undefined;
  const words = plainWords(target);
  const inSource = new Set(runsOf(plainWords(source)));
  const isCopied = words.map(() => false);
  for (const [at, run] of runsOf(words).entries()) {
    if (inSource.has(run)) isCopied.fill(true, at, at + RUN);
  }
  const copied = words.filter((_, at) => isCopied[at]);
  if (copied.filter(isCommon).length < FEWEST_COPIED) return undefined;
  const reason = `${copied.length} words are the same as in the source, from ${opening(copied)}`;
  const isList = source.split(/[,\n]/).length > copied.length * LIST_BREAKS;
  return { problem: "untranslated", reason, ...(isList && { isDoubtful: true }) };
}

/** A translation soon has too many words that its source lacks. */
function mayShareEnough(source: string, target: string): boolean {
  // A word that counts has at least two letters.
  if (Math.min(source.length, target.length) < 3 * FEWEST_COPIED - 1) return false;
  let spare = mostParts(target) - FEWEST_COPIED;
  if (spare < 0 || mostParts(source) < FEWEST_COPIED) return false;
  const bare = source.replaceAll("\u00ad", "");
  WORD_IN_ASCII.lastIndex = 0;
  for (let word = WORD_IN_ASCII.exec(target); word; word = WORD_IN_ASCII.exec(target)) {
    if (!bare.includes(word[0]) && --spare < 0) return false;
  }
  return true;
}

/** White space cuts a text into no more parts than this. */
function mostParts(text: string): number {
  if (/[^\S ]/.test(text)) return text.split(/\s/).length;
  let count = 1;
  for (let at = text.indexOf(" "); at >= 0; at = text.indexOf(" ", at + 1)) count++;
  return count;
}

function runsOf(words: readonly string[]): string[] {
  return words.slice(RUN - 1).map((_, at) => words.slice(at, at + RUN).join(" "));
}
