// Parts an entry's texts into what is translated and what has to be carried over.
import type { Entry, FileFacts } from "./entry.js";
import { icu, TYPED_ARGUMENT } from "./syntax/icu.js";
import { markup } from "./syntax/markup.js";
import { syntaxOfFormat } from "./syntax/settle-syntax.js";
import { strftime } from "./syntax/strftime.js";
import { blank, type Choice, type Field, type Syntax, spanOf } from "./syntax/syntax.js";
import { candidatesOf } from "./syntax/syntaxes.js";

export interface Message {
  readonly text: string;
  /**
   * As long as the text, so offsets hold. Spaces stand for fields, markup, addresses and all but
   * the general branch of a choice, and a soft hyphen for an accelerator within a word.
   */
  readonly prose: string;
  readonly fields: readonly Field[];
  readonly choices: readonly Choice[];
  /** Why its runtime would refuse it, to follow "The translation". */
  readonly broken?: string;
}

/** An entry's texts, all read in one syntax. */
export interface MessagePair {
  readonly source: Message;
  readonly target: Message;
  /** Every form of the source, the most general last. */
  readonly forms: readonly Message[];
  /** Whether it is no plural, and neither text has any syntax. */
  readonly isPlain?: boolean;
  /** Whether its fields may yet be text, as the other languages can show. */
  readonly isGuessed?: boolean;
  /** Whether they are also of a form that its large catalogue seldom has. */
  readonly isRare?: boolean;
}

/** Thai, Chinese and Japanese text, and a Korean particle, follow an address with no space. */
const ADDRESS = /\b(?:https?|ftp|file):\/\/[^\s<>"ก-๙\u3000-\u9fff가-힣\uff00-\uffef]*/g;
/**
 * An entity, the "no" of an option such as `--no-cache`, or the accelerator after a word in a script
 * that has no letter for it: "開く(_O)".
 */
const NO_WORD = /(?<=--(?:\w+-)*)no-|&(?:[a-z]{2,8}|#\d+|#x[\da-f]+);|[(（][_&~][a-z\d][)）]/gi;
/** In "_Open" and "Sa&ve". 3~5 is a range. */
const ACCELERATOR = /(?:[_&]|(?<!\d)~)(?=[\p{L}\d])/gu;
/** Every syntax needs one of these. */
const ANY_SYNTAX = /[%{}$<_&~@|]|:[/A-Za-z]/;
/** These write the sign first, or are typed so that it shows on the left. */
const PERCENT_SIGN_FIRST = ["ar", "eu", "fa", "he", "tr", "ur"];
const NONE = [] as const;

export async function readEntries(
  entries: readonly Entry[],
  file: FileFacts,
): Promise<MessagePair[]> {
  const pairs: MessagePair[] = [];
  for (const entry of entries) {
    const { source, target = "", plural } = entry;
    // Running text has no syntax, and must not wait for a promise.
    if (!plural && !entry.verbatim && !ANY_SYNTAX.test(source) && !ANY_SYNTAX.test(target)) {
      const original = unread(source);
      pairs.push({ source: original, target: unread(target), forms: [original], isPlain: true });
    } else pairs.push(await readEntry(entry, file));
  }
  return pairs;
}

async function readEntry(entry: Entry, { from, to, format }: FileFacts): Promise<MessagePair> {
  const { source, target = "", plural } = entry;
  const sources = [source, ...(plural?.sources ?? NONE)];
  const [translation, ...forms] = [target, ...sources].some((text) => ANY_SYNTAX.test(text))
    ? await readTogether(entry.syntax ?? syntaxOfFormat(format), entry.flags, [
        unread(target, withTrailingPercent(target, to, source)),
        ...sources.map((text) => unread(text, withTrailingPercent(text, from, target))),
      ])
    : [target, ...sources].map((text) => unread(text));
  const [ours, theirs] = [forms[0], translation].map((side) =>
    withoutPassages(side, entry.verbatim),
  );
  return { source: ours, target: theirs, forms };
}

function withoutPassages(message: Message, passages?: readonly string[]): Message {
  if (passages === undefined) return message;
  const hide = (prose: string, passage: string) =>
    prose.replaceAll(passage, " ".repeat(passage.length));
  return { ...message, prose: passages.reduce(hide, message.prose) };
}

function unread(text: string, prose = text): Message {
  return { text, prose, fields: NONE, choices: NONE };
}

/** Turns Turkish "%5" into "5%" where the other side has a percentage, and no such field of Qt. */
function withTrailingPercent(text: string, language: string, other: string): string {
  if (!PERCENT_SIGN_FIRST.includes(language) || !/\d\s?%|per ?cent/i.test(other)) return text;
  return text.replace(/(?<!%)%(\d+(?:[.,]\d+)?)(?![\d$a-z]|\.\d)/g, (written, number) =>
    other.includes(written) ? written : `${number}%`,
  );
}

/** Takes and gives the target first. A syntax counts only if the source is valid in it. */
async function readTogether(
  name: Entry["syntax"],
  flags: Entry["flags"],
  texts: Message[],
): Promise<Message[]> {
  let messages = texts;

  function apply(syntax: Syntax): boolean {
    const [target, ...sources] = messages;
    const isShown =
      sources.some(({ prose }) => syntax.sign?.test(prose) ?? true) ||
      (!target.broken && syntax.signInTarget?.test(target.prose));
    if (!isShown) return false;
    const readings = messages.map(({ prose }) => syntax.read(prose));
    if (readings.some(({ error }, at) => at > 0 && error)) return false;
    messages = messages.map(({ text, fields, choices, broken }, at) => ({
      text,
      prose: readings[at].rest,
      fields: [
        ...fields,
        ...readings[at].fields.map((field) =>
          syntax.isAmbiguous ? { ...field, isGuessed: true } : field,
        ),
      ],
      choices: [...choices, ...(readings[at].choices ?? NONE)],
      broken: broken ?? readings[at].error,
    }));
    return true;
  }

  const { named, likely, isFlagged } = await candidatesOf(name, flags);
  // A date's pattern is no format for printf, whatever file it is in.
  if (!isFlagged && isDate(messages[1].prose, messages[0].prose)) apply({ read: strftime.read });
  const isKnown = named.filter(apply).length > 0;
  if (isFlagged && !isKnown && isDate(texts[1].prose, texts[0].prose))
    apply({ read: strftime.read });
  if (!isFlagged || !isKnown) likely.forEach(apply);
  if (!isKnown && TYPED_ARGUMENT.test(messages[1].prose)) {
    // The source is broken too. Only where the runtime is known does that fail the translation.
    return texts.map((message, at) => ({
      ...message,
      broken: at > 0 || name ? icu.read(message.text).error : undefined,
    }));
  }
  apply(markup);
  return messages.map((message) => ({ ...message, prose: proseOf(message) }));
}

/** A source such as "%x", which printf and strftime share, is told by its translation. */
function isDate(source: string, target: string): boolean {
  const isOnlyFields = () => !/\p{L}|%s/u.test(source.replace(/%[-_]?[a-rt-zA-Z]/g, ""));
  return (
    source.includes("%") &&
    (strftime.sign.test(source) || (strftime.sign.test(target) && isOnlyFields()))
  );
}

function proseOf({ text, prose, choices }: Message): string {
  const hidden = [
    ...choices.flatMap(({ branches, fallback }) =>
      branches.filter((branch) => branch !== fallback),
    ),
    ...[...text.matchAll(ADDRESS), ...prose.matchAll(NO_WORD)].map(spanOf),
  ];
  return blank(prose, hidden).replace(ACCELERATOR, (_, at, whole) =>
    /[\p{L}\p{M}\d]/u.test(whole[at - 1] ?? "") ? "\u00ad" : " ",
  );
}
