import type { Fault } from "../entry.js";

type Mark = keyof typeof MARKS;

/** Each mark as the world's scripts write it. An ellipsis comes first, since it may end in a stop. */
const MARKS = {
  "an ellipsis": /(?:[…⋯]\.?|\.\.\.|\p{L}\.\.|。。|・・|\. \. \.)$/u,
  "a question mark": /[?？؟፧\u037e⁇⁈⁉‽][!！]?$/,
  "an exclamation mark": /[!！‼]$/,
  "a colon": /(?:[:：፦៖]|:-)$/,
  "a full stop": /(?:[.。．｡।॥۔։።။។།᠃᱾෴]|[\u0900-\u0b7f] ?\||፡፡)$/,
} as const;
const NAMES = Object.keys(MARKS) as Mark[];

/** Longer than any run of closing marks and tags. It keeps the patterns from reading a whole text. */
const TAIL = 60;
/** What may follow the last mark: quotes, brackets, tags, emoji, and an accelerator as in 名前:(&N). */
const TRAILER =
  /(?:[\s\p{Cf}\p{Pe}\p{Pi}\p{Pf}\p{So}"'*](?<!\})|\ufe0f|<\/?[\w-]+ ?\/?>|[(（][_&~]\w(?=[)）]))+$/u;
/** In "(a, b, ...)" the ellipsis ends the list, and not the text. */
const OPEN_LIST = /[,，、] ?(?:\.\.\.|…)[)）]$/;
/** A word or two, and no abbreviation such as "avg". */
const LABEL = /^(?:\S{4,}|\S+ \S+)$/;
const LETTER = /[\p{L}\p{M}]/u;
/** A value may bring its own mark, and a mark after an address would become part of it. */
const OPEN_END = /(?:[}>$,;，、،]|%\S*|\$\w+|\/\S*|@\S+)$/;
/** Initials, an ordinal number, or a word so short that its stop may be that of an abbreviation. */
const MAY_BE_ABBREVIATED = /(?:^|[^\p{L}\p{M}])[\p{L}\p{M}]{0,6}\.$/u;
const ABBREVIATED =
  /(?:^\S{1,4}|\.\p{L}{0,2}|(?<!\p{L})(?:etc|inc|ltd|co|min|max|sec|approx|no|vs|usw|ecc|itd|др))\.$/iu;

/** These end a sentence with a space, and ask with a particle. */
const WITHOUT_MARKS = new Set(["th", "lo", "bo", "dz"]);
/** A question that needs no question mark. Armenian puts its own on the word that is asked about. */
const ASKS = /[?？؟፧\u037e՞]|(?:か|吗|嗎|呢|까|까요|လား|လဲ)[。.။]?$/;

/** English words a setting or a heading as an indirect question, and other languages ask it. */
const INDIRECT_QUESTION = /^(?:Whether|If|Who|What|Why|How|Where) /;

/** A text, its last few characters without what trails them, and the mark that those end in. */
interface Ending {
  readonly text: string;
  readonly end: string;
  readonly mark: Mark | undefined;
}

/** Compares the marks that two texts end in, whatever script each is written in. */
export function compareEndings(
  sourceText: string,
  targetText: string,
  { from, to }: { from: string; to: string },
): Fault | undefined {
  if (LETTER.test(sourceText.slice(-1)) && LETTER.test(targetText.slice(-1))) return undefined;
  const [source, target] = [endingOf(sourceText, from), endingOf(targetText, to)];
  if (source.mark === target.mark || (isStop(source.mark) && isStop(target.mark))) return undefined;
  if (target.mark === "a question mark" && INDIRECT_QUESTION.test(sourceText)) return undefined;
  if (source.mark === undefined) {
    if (WITHOUT_MARKS.has(from) || mayAdd(source, target)) return undefined;
    return fault(`The translation ends in ${target.mark}, and the source does not.`);
  }
  if (WITHOUT_MARKS.has(to) && source.mark !== "an ellipsis") return undefined;
  if (mayChange(source.mark, source, target)) return undefined;
  const instead = target.mark ? `in ${target.mark}` : "does not";
  return fault(`The source ends in ${source.mark}, and the translation ${instead}.`);
}

/** A lone closing bracket is left alone, as lists and smileys have them. */
export function compareBrackets(source: string, target: string): Fault | undefined {
  if (!isLeftOpen(target) || isLeftOpen(source)) return undefined;
  return fault("The translation opens a bracket and does not close it.");
}

function isLeftOpen(text: string): boolean {
  const opened = text.match(/(?<!:-?)[(（]/g)?.length;
  return opened !== undefined && opened > (text.match(/[)）]/g)?.length ?? 0);
}

/** Whether a translation may end in a mark where its source has none. */
function mayAdd(source: Ending, target: Ending): boolean {
  if (OPEN_END.test(source.end)) return true;
  switch (target.mark) {
    case "a full stop":
      // Many languages close a whole sentence that English leaves open.
      return !LABEL.test(source.text) || MAY_BE_ABBREVIATED.test(target.end);
    case "a colon":
      // A value will follow, where the sentence may have no place for it.
      return source.text.endsWith(" ");
    case "a question mark":
      return ASKS.test(source.text);
    default:
      return target.mark === "an exclamation mark";
  }
}

/** Whether a translation may end otherwise than in its source's `mark`. */
function mayChange(mark: Mark, source: Ending, target: Ending): boolean {
  if (mark === "a question mark") return ASKS.test(target.text);
  if (isStop(mark)) {
    return ABBREVIATED.test(source.end) || (!target.mark && OPEN_END.test(target.end));
  }
  // Where the verb comes last, a sentence is closed before its list.
  if (mark === "a colon" && target.mark === "a full stop") return true;
  // Another order of words takes the mark into the sentence.
  return target.text.split(/\s/).some((word) => MARKS[mark].test(word));
}

function endingOf(text: string, language: string): Ending {
  const end = text.trimEnd().slice(-TAIL).replace(OPEN_LIST, "").replace(TRAILER, "");
  return { text, end, mark: markOf(end, language) };
}

function markOf(end: string, language: string): Mark | undefined {
  if (language === "el" && end.endsWith(";")) return "a question mark";
  // Armenian and Ethiopic stops are often typed as colons.
  if ((language === "hy" && end.endsWith(":")) || end.endsWith("::")) return "a full stop";
  return NAMES.find((name) => MARKS[name].test(end));
}

/** Whether to exclaim is a matter of each language's manners. */
function isStop(mark: Mark | undefined): boolean {
  return mark === "a full stop" || mark === "an exclamation mark";
}

function fault(reason: string): Fault {
  return { problem: "punctuation", reason };
}
