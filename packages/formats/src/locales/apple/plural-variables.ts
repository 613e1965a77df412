// Apple's plurals are variables in a format, as in "%#@files@ in %#@folders@". Languages put
// different parts of a sentence into them, so only whole sentences can be compared.
import { quoteExcerpt } from "../../escape.js";

export interface Wording {
  text: string;
  line: number;
  fuzzy?: boolean;
}

export interface PluralVariable {
  /** The number of its argument, if the file gives it apart from the format. */
  position?: number;
  /** What `%arg` stands for, such as `lld`. */
  specifier?: string;
  /** By CLDR's category. */
  forms: Map<string, Wording>;
}

/** A message's sentences by their plural category. One that has no plural is under "". */
export type Forms = Map<string, Wording>;

/** The form that each argument takes. The others take `other`. */
type Choices = ReadonlyMap<number, string>;

const SPECIFIER =
  /%%|%(?:(\d+)\$)?(#@([^@\s]+)@|arg|[-+#0']*(?:[1-9]\d*)?(?:\.\d+)?(?:hh?|ll?|[qztjL])?[@dDiuUxXoOfFeEgGcCsSpaA])/g;
const MAXIMUM_VARIABLES = 50;

/**
 * Writes a format out in each form of each counted argument. The first argument's sentences are
 * under "", and a further one's under its number. `complain` is told why a variable cannot be shown.
 */
export function spellOut(
  format: Wording,
  variables: ReadonlyMap<string, PluralVariable>,
  complain: (reason: string) => void,
): Map<string, Forms> {
  const counted = new Map<number, { forms: Forms; choices: Choices }>();
  const complaints = new Set<string>();
  const isNumbered = format.text.includes("#@") && needsNumbers(format.text, variables);

  function sentence(choices: Choices): string {
    let uses = 0;
    function expand(text: string, first: number, owner?: PluralVariable): string {
      let next = first;
      return text.replace(SPECIFIER, (whole, number?: string, body?: string, name?: string) => {
        if (body === undefined) return whole;
        const variable = name === undefined ? undefined : variables.get(name);
        const own = body === "arg" ? owner?.specifier : undefined;
        const position = own ? first : Number(number ?? variable?.position ?? next);
        next++;
        if (name === undefined)
          return `%${number || isNumbered ? `${position}$` : ""}${own ?? body}`;
        if (!variable?.forms.size) {
          complaints.add(`The variable ${quoteExcerpt(name)} has no plural forms.`);
        } else if (++uses > MAXIMUM_VARIABLES) {
          complaints.add(`Its variables refer to each other more than ${MAXIMUM_VARIABLES} times.`);
        } else return expand(choose(variable, position).text, position, variable);
        return whole;
      });
    }
    function choose({ forms }: PluralVariable, position: number): Wording {
      const known = counted.get(position) ?? { forms: new Map(), choices };
      for (const [form, wording] of forms)
        if (!known.forms.has(form)) known.forms.set(form, wording);
      if (counted.size < MAXIMUM_VARIABLES) counted.set(position, known);
      return forms.get(choices.get(position) ?? "") ?? forms.get("other") ?? [...forms.values()][0];
    }
    return expand(format.text, 1);
  }

  const plain = format.text.includes("#@") ? sentence(new Map()) : format.text;
  const spelled = new Map<number, Forms>();
  // A form may bring in a further variable, which this loop then reaches too.
  for (const [position, { forms, choices }] of counted) {
    const sentences: Forms = new Map();
    for (const [form, { line, fuzzy = format.fuzzy }] of forms) {
      sentences.set(form, { text: sentence(new Map(choices).set(position, form)), line, fuzzy });
    }
    spelled.set(position, sentences);
  }
  complaints.forEach((reason) => void complain(reason));
  if (spelled.size === 0) return new Map([["", new Map([["", { ...format, text: plain }]])]]);
  const inOrder = [...spelled].sort(([one], [other]) => one - other);
  return new Map(inOrder.map(([position, forms], at) => [at === 0 ? "" : `${position}`, forms]));
}

/** Among several arguments, a form that leaves its count out would shift the others. */
function needsNumbers(format: string, variables: ReadonlyMap<string, PluralVariable>): boolean {
  const specifiers = format.match(SPECIFIER)?.filter((specifier) => specifier !== "%%") ?? [];
  const hasNumber = (text: string) => /%\d+\$/.test(text);
  return (
    specifiers.length > 1 ||
    hasNumber(format) ||
    [...variables.values()].some(
      ({ position = 1, forms }) =>
        position > 1 || [...forms.values()].some(({ text }) => hasNumber(text)),
    )
  );
}

/** The name of a variant within a variant, such as a second plural on one device. */
export function joinVariants(outer: string, inner: string): string {
  return outer && inner ? `${outer},${inner}` : outer || inner;
}
