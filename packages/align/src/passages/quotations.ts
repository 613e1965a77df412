import type { TextSpan } from "./fragments.js";

/** For each mark, those that it can close. “ opens in English and closes in German, and so on. */
const CLOSES: Record<string, string> = {
  '"': '"„“',
  "”": "“„”",
  "“": "„",
  "»": "«»",
  "«": "»",
  "」": "「",
  "』": "『",
  "'": "'",
  "’": "‘‚",
  "‘": "‚",
};
const MARK_OR_PARAGRAPH = /["“”„«»「」『』'‘’‚]|(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]\s*/g;
/** These open whatever stands beside them. The others have to stand at the start of a word. */
const ONLY_OPENS = "“„«「『";
/** These are also apostrophes or inches, so a stray one must not reach past its paragraph. */
const AMBIGUOUS = "\"'‘‚";

const BEFORE_OPENING = /^$|[\s([{:：—–*_\u3001-\u9fff\uff0c]/;
const WORD_CHARACTER = /(?![\u3001-\u9fff\uac00-\ud7a3])[\p{L}\p{N}]/u;
const PUNCTUATION = /[.,;:!?…。！？)]/;

/** Gives a test of whether most of a stretch of the text stands in quotation marks. */
export function quotationsIn(text: string): (span: TextSpan) => boolean {
  // How many quotations start or end at each place, and then how many characters before it are quoted.
  const counts = new Int32Array(text.length + 1);
  for (const { start, end } of quotations(text)) {
    counts[start]++;
    counts[end]--;
  }
  let [depth, quoted] = [0, 0];
  for (let at = 0; at < counts.length; at++) {
    depth += counts[at];
    counts[at] = quoted;
    if (depth > 0) quoted++;
  }
  return ({ start, end }) => 2 * (counts[end] - counts[start]) > end - start;
}

/** A mark that is never closed quotes nothing, so a stray one cannot hide a passage. */
function* quotations(text: string): Generator<TextSpan> {
  const open = new Map<string, number[]>();
  let repeatedAt = -1;
  for (const { 0: mark, index } of text.matchAll(MARK_OR_PARAGRAPH)) {
    const end = index + mark.length;
    const [before, after] = [text.charAt(index - 1), text.charAt(end)];
    if (mark.trim() === "") {
      // A quotation of several paragraphs may repeat its opening mark at the start of each.
      if (open.get(after)?.length) repeatedAt = end;
      for (const other of AMBIGUOUS) if (other !== after) open.delete(other);
    } else if (index !== repeatedAt) {
      const openers = canClose(mark, before, after) ? [...(CLOSES[mark] ?? "")] : [];
      const start = openers
        .map((opener) => open.get(opener))
        .find((at) => at?.length)
        ?.pop();
      if (start !== undefined) {
        yield { start, end };
      } else if (ONLY_OPENS.includes(mark) || (BEFORE_OPENING.test(before) && /\S/.test(after))) {
        if (!open.has(mark)) open.set(mark, []);
        open.get(mark)?.push(index);
      }
    }
  }
}

function canClose(mark: string, before: string, after: string): boolean {
  if ("」』".includes(mark)) return true;
  if (WORD_CHARACTER.test(after)) return false;
  // Not the apostrophe of "the students' books".
  if ("'’‘".includes(mark)) return PUNCTUATION.test(before + after) || /^$|[\r\n]/.test(after);
  // French puts a space inside its marks.
  return mark === "»" || /\S/.test(before);
}
