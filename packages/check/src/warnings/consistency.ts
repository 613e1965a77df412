import { quoteExcerpt } from "@clsts/formats/internal";
import { fold } from "@clsts/text";
import { detached } from "@clsts/text/internal";
import type { Entry, Fault } from "../entry.js";

/** These keep memory flat on a stream of any length. */
const MOST_SOURCES = 20_000;
const MOST_WORDINGS = 8;
const LONGEST_TEXT = 300;
/** Words that agree this far are taken for forms of one, as gender and case make them. */
const STEM = 4;

interface Wording {
  readonly text: string;
  count: number;
}

/** The ways in which each source of a file has been translated. */
export class Wordings {
  readonly #bySource = new Map<string, Wording[]>();

  add(entry: Entry): void {
    const key = keyOf(entry);
    if (key === undefined || !entry.target) return;
    const { target } = entry;
    const known = this.#bySource.get(key);
    if (!known) {
      if (this.#bySource.size === MOST_SOURCES) this.#bySource.clear();
      this.#bySource.set(detached(key), [{ text: detached(target), count: 1 }]);
      return;
    }
    const same = known.find(({ text }) => areAlike(text, target));
    if (same) same.count++;
    else if (known.length < MOST_WORDINGS) known.push({ text: detached(target), count: 1 });
  }

  /** An entry is at fault if another wording is at least as common as its own. */
  compare(entry: Entry, target: string): Fault | undefined {
    const known = this.#bySource.get(keyOf(entry) ?? "");
    if (!known || known.length < 2) return undefined;
    const own = known.find(({ text }) => areAlike(text, target));
    const rival = known.find((each) => each !== own && each.count >= (own?.count ?? 1));
    if (!rival) return undefined;
    const reason = `The same source is also translated as ${quoteExcerpt(rival.text)}.`;
    return { problem: "inconsistent", reason };
  }
}

/** None for one word, such as "Open", which is a verb in one place and an adjective in the next. */
function keyOf({ source, target = "", context = "", notes = [], plural }: Entry) {
  if (plural || target === source || Math.max(source.length, target.length) > LONGEST_TEXT) return;
  const hasWords = /\p{L}\s+[_&]?\p{L}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]{4}/u.test(source);
  return hasWords && target.trim() ? `${source}\0${context}\0${notes.join()}` : undefined;
}

function areAlike(one: string, other: string): boolean {
  return one === other || stemsOf(one) === stemsOf(other);
}

/** Case, punctuation, accelerators and the order of words make no difference. */
function stemsOf(text: string): string {
  const plain = fold(text.replace(/[(（][_&]\w[)）]|[_&]/g, ""));
  const words = plain.match(/\p{LC}+|[\p{L}\p{N}]/gu) ?? [];
  return words
    .map((word) => word.slice(0, STEM))
    .sort()
    .join(" ");
}
