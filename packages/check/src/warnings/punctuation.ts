import type { Fault } from "../entry.js";

type Mark = keyof typeof MARKS;

/** Each mark as the world's scripts write it. An ellipsis comes first, since it may end in a stop. */
const MARKS = {
  "an ellipsis": /(?:[…⋯]\.?|(?<!\d)\.\.|。。|・・|\. \. \.)$/,
  "a question mark": /[?？؟፧\u037e⁇⁈⁉][!！]?$/,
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
/** A word or two, and no abbreviation such as "avg". */
const LABEL = /^(?:\S{4,}|\S+ \S+)$/;
const ENDS_IN_LETTER = /[\p{L}\p{M}]$/u;
/** A value may bring its own mark, and a mark after an address would become part of it. */
const OPEN_END = /(?:[}>$,;，、،]|%\S*|\$\w+|\/\S*|@\S+)$/;
/** Initials, an ordinal number, or a word so short that its stop may be that of an abbreviation. */
const MAY_BE_ABBREVIATED = /(?:^|[^\p{L}\p{M}])[\p{L}\p{M}]{0,6}\.$/u;
const ABBREVIATED =
  /(?:^\S*|\.\p{L}{1,2}|(?<!\p{L})(?:etc|inc|ltd|co|min|max|sec|approx|no|vs|usw|ecc|itd|др))\.$/iu;

/** These end a sentence with a space, and ask with a particle. */
const WITHOUT_MARKS = new Set(["th", "lo", "bo", "dz"]);
/** A question that needs no question mark. Armenian puts its own on the word that is asked about. */
const ASKS = /[?？؟፧\u037e՞]|(?:か|吗|嗎|呢|까|까요|လား|လဲ)[。.။]?$/;

/** Compares the marks that two texts end in, whatever script each is written in. */
export function compareEndings(
  source: string,
  target: string,
  { from, to }: { from: string; to: string },
): Fault | undefined {
  if (ENDS_IN_LETTER.test(source.slice(-1)) && ENDS_IN_LETTER.test(target.slice(-1))) return;
  const [sourceEnd, targetEnd] = [endOf(source), endOf(target)];
  const [expected, found] = [markOf(sourceEnd, from), markOf(targetEnd, to)];
  if (expected === found || (isStop(expected) && isStop(found))) return;
  if (expected === undefined) {
    if (found === undefined || OPEN_END.test(sourceEnd) || WITHOUT_MARKS.has(from)) return;
    if (found === "an exclamation mark" || (found === "a question mark" && ASKS.test(source)))
      return;
    // Many languages close a whole sentence that English leaves open.
    if (found === "a full stop" && (!LABEL.test(source) || MAY_BE_ABBREVIATED.test(targetEnd)))
      return;
    return fault(`The translation ends in ${found}, and the source does not.`);
  }
  if (WITHOUT_MARKS.has(to) && expected !== "an ellipsis") return;
  if (expected === "a question mark" && ASKS.test(target)) return;
  if (expected === "a full stop" && ABBREVIATED.test(sourceEnd)) return;
  // Another order of words takes the mark into the sentence.
  if (!isStop(expected) && target.split(/\s/).some((word) => MARKS[expected].test(word))) return;
  if (found === undefined && isStop(expected) && OPEN_END.test(targetEnd)) return;
  if (found === "a full stop" && expected !== "a question mark") {
    // Where the verb comes last, a sentence is closed before its list.
    if (expected === "a colon" || MAY_BE_ABBREVIATED.test(targetEnd)) return;
  }
  return fault(
    `The source ends in ${expected}, and the translation ${found ? `in ${found}` : "does not"}.`,
  );
}

function endOf(text: string): string {
  return text.trimEnd().slice(-TAIL).replace(TRAILER, "");
}

function markOf(end: string, language: string): Mark | undefined {
  if (language === "el" && end.endsWith(";")) return "a question mark";
  // Keyboards give these a colon for their full stop.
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
