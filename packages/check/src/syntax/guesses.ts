// gettext flags the messages that are formats. In one with no flag, what looks like a field is as
// often text to translate, such as "{unset}", so the catalogue has to show that it is a field.
import type { Entry } from "../entry.js";
import type { Message, MessagePair } from "../message.js";
import type { Field } from "./syntax.js";

/** These are fields wherever they stand, unless the catalogue would have flagged them. */
const TYPICAL = /^(?:%.*[sdiuf@>1-9]|\{\d+\})$/;
/** What printf would refuse. The text then lists a program's own codes. */
const OWN_CODE = /%[A-Za-ln-z]/;
/** No slip of a translator's gives these, and neither printf nor Qt has them. */
const OWN_CODE_ANYWHERE = /%0(?![\w.*])|%[BDNQ][a-z]?\b/;
/** Empty braces end a command of TeX or Texinfo, as in `@tie{}`. */
const ENDS_IN_COMMAND = /[@\\][a-z]+\{\}$/i;
const FORMAT_FLAG = /^(?!no-).*-format$/;
/** A smaller catalogue cannot show what is usual in it. */
const FEWEST_ENTRIES = 100;
/** A form is a field if many sources have it, or if a few do and their translations keep it. */
const SHOWN = { many: 20, few: 3, keptShare: 0.75 };

/** What a PO file has so far shown of the fields in its messages with no flag. */
export class Guesses {
  readonly #forms = new Map<string, { used: number; kept: number }>();
  #entries = 0;
  #hasFlags = false;

  /** Takes a block's pairs, and gives them without the fields that nothing bears out. */
  weigh(entries: readonly Entry[], pairs: readonly MessagePair[]): MessagePair[] {
    this.#entries += entries.length;
    this.#hasFlags ||= entries.some(({ flags }) => flags?.some((flag) => FORMAT_FLAG.test(flag)));
    for (const pair of pairs) this.#count(pair);
    return pairs.map((pair) => this.#prune(pair));
  }

  #count({ source, target }: MessagePair): void {
    if (target.text === "") return;
    for (const field of guessedIn(source)) {
      const form = formOf(source, field);
      const { used, kept } = this.#forms.get(form) ?? { used: 0, kept: 0 };
      const isKept = target.fields.some(({ name }) => name === field.name);
      this.#forms.set(form, { used: used + 1, kept: kept + Number(isKept) });
    }
  }

  #prune(pair: MessagePair): MessagePair {
    const { source, target, forms } = pair;
    const ours = guessedIn(source);
    // The source's fields decide. Without any, those that the translation adds do.
    const [side, fields] = ours.length > 0 ? [source, ours] : [target, guessedIn(target)];
    if (fields.length === 0) return pair;
    const signs = fields.filter((field) => !this.#isShown(side, field)).map(signOf);
    const hasOwnCodes =
      OWN_CODE.test(source.prose) || OWN_CODE_ANYWHERE.test(`${source.text} ${target.text}`);
    if (hasOwnCodes) signs.push("%");
    const isText = ({ text }: Message, field: Field) =>
      signs.includes(signOf(field)) || ENDS_IN_COMMAND.test(text.slice(0, field.end));
    const prune = (message: Message) => ({
      ...message,
      fields: message.fields.filter((field) => !(field.isGuessed && isText(message, field))),
    });
    const isGuessed = fields.some((field) => !TYPICAL.test(spell(side, field)));
    const isRare =
      isGuessed &&
      this.#entries >= FEWEST_ENTRIES &&
      fields.every((field) => (this.#forms.get(formOf(side, field))?.used ?? 0) < SHOWN.many);
    return {
      source: prune(source),
      target: prune(target),
      forms: forms.map(prune),
      isGuessed,
      isRare,
    };
  }

  #isShown(message: Message, field: Field): boolean {
    if (!this.#hasFlags && (this.#entries < FEWEST_ENTRIES || TYPICAL.test(spell(message, field))))
      return true;
    const { used = 0, kept = 0 } = this.#forms.get(formOf(message, field)) ?? {};
    return used >= SHOWN.many || (kept >= SHOWN.few && kept >= SHOWN.keptShare * used);
  }
}

function guessedIn({ fields }: Message): Field[] {
  return fields.filter(({ isGuessed }) => isGuessed);
}

function signOf({ name }: Field): string {
  return name[0];
}

function spell({ text }: Message, { start, end }: Field): string {
  return text.slice(start, end);
}

/** `{name}` and `{count:L}` have one form, and `{ name }`, `{0}`, `%s` and `%c` each another. */
function formOf(message: Message, field: Field): string {
  const written = spell(message, field).replace(/\d+/g, "0");
  if (written.startsWith("%")) return `%${written.at(-1)}`;
  return written.replace(/[:!,][^}]*/, "").replace(/[\p{L}_][^\s}]*/gu, "a");
}
