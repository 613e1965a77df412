// gettext's `Plural-Forms` header, whose formula is an expression of C in `n`.

/** The counts up to 1,000 that each form serves, or why the header cannot be used. */
export type PluralRule =
  { readonly forms: readonly (readonly number[])[] } | { readonly error: string };

type Formula = (n: number) => number;
type Operator = (left: Formula, right: Formula) => Formula;

const MOST_FORMS = 100;
const LONGEST_FORMULA = 1000;
const LAST_COUNT = 1000;

const plain =
  (apply: (a: number, b: number) => number | boolean): Operator =>
  (left, right) =>
  (n) =>
    Number(apply(left(n), right(n)));

/** From the loosest to the tightest. */
const LEVELS: readonly Record<string, Operator | undefined>[] = [
  { "||": plain((a, b) => a !== 0 || b !== 0) },
  { "&&": plain((a, b) => a !== 0 && b !== 0) },
  { "==": plain((a, b) => a === b), "!=": plain((a, b) => a !== b) },
  {
    "<": plain((a, b) => a < b),
    ">": plain((a, b) => a > b),
    "<=": plain((a, b) => a <= b),
    ">=": plain((a, b) => a >= b),
  },
  { "+": plain((a, b) => a + b), "-": plain((a, b) => a - b) },
  {
    "*": plain((a, b) => a * b),
    "/": plain((a, b) => Math.trunc(a / b)),
    "%": plain((a, b) => a % b),
  },
];

/** A file's entries all have one header. */
let last: { header: string; rule: PluralRule } | undefined;

export function readPluralRule(header: string): PluralRule {
  if (last?.header !== header) last = { header, rule: evaluate(header) };
  return last.rule;
}

function evaluate(header: string): PluralRule {
  const count = Number(/nplurals\s*=\s*(\d+)/.exec(header)?.[1]);
  if (!(count >= 1 && count <= MOST_FORMS)) return { error: "has no valid nplurals" };
  const written = /\bplural\s*=([^;]*)/.exec(header)?.[1] ?? "";
  const formula = written.length <= LONGEST_FORMULA ? compile(written) : undefined;
  if (!formula) return { error: "has no valid formula" };
  const forms = Array.from({ length: count }, (): number[] => []);
  for (let n = 0; n <= LAST_COUNT; n++) {
    const form = formula(n);
    if (!forms[form]) return { error: `has nplurals=${count}, but gives form ${form} for ${n}` };
    forms[form].push(n);
  }
  return { forms };
}

function compile(formula: string): Formula | undefined {
  const tokens: string[] = formula.match(/\d+|[=!<>]=|&&|\|\||\S/g) ?? [];
  let at = 0;
  let isValid = true;
  const take = (token: string) => tokens[at] === token && ++at > 0;
  function expect(token: string): void {
    if (!take(token)) isValid = false;
  }

  function conditional(): Formula {
    const test = binary(0);
    if (!take("?")) return test;
    const then = conditional();
    expect(":");
    const otherwise = conditional();
    return (n) => (test(n) ? then(n) : otherwise(n));
  }

  function binary(level: number): Formula {
    if (level === LEVELS.length) return operand();
    let left = binary(level + 1);
    for (let operator = LEVELS[level][tokens[at]]; operator; operator = LEVELS[level][tokens[at]]) {
      at++;
      left = operator(left, binary(level + 1));
    }
    return left;
  }

  function operand(): Formula {
    if (take("n")) return (n) => n;
    if (take("!")) {
      const inner = operand();
      return (n) => Number(!inner(n));
    }
    if (take("(")) {
      const inner = conditional();
      expect(")");
      return inner;
    }
    const value = Number(tokens[at++]);
    if (Number.isNaN(value)) isValid = false;
    return () => value;
  }

  const whole = conditional();
  return isValid && at === tokens.length ? whole : undefined;
}
