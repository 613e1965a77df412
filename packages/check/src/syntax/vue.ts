// vue-i18n: https://vue-i18n.intlify.dev/guide/essentials/syntax
import { type Branch, blank, refuse, type Syntax, scan, spanOf } from "./syntax.js";

/** A link, a literal, an argument, or an escape. */
const TOKEN =
  /@(?:\.\w+)?:(?:\(([^()]+)\)|\{'([^']+)'\}|([^\s{@|()]*[^\s{@|().,!?])|(?=\{))|\{\s*'(?:[^'\\]|\\.)*'\s*\}|%?\{\s*([A-Za-z_][\w$-]*|-?\d+)\s*\}|\\[{}|@]/g;
/** The runtime passes the count under both names. */
const COUNT = "{count}";

/** Matches what no other syntax has: a link, a literal, or a count among forms. */
export const VUE_SIGN =
  /(?<![\w@])@(?:\.\w+)?:[\w({]|(?<!')\{'.{1,3}'\}|\{(?:n|count)\}[^|]* \| | \| [^|]*\{(?:n|count)\}/;

export const vue: Syntax = {
  read(text) {
    const { rest, fields } = scan(text, TOKEN, ([, bracketed, quoted, bare, argument]) => {
      const link = bracketed ?? quoted ?? bare;
      if (link) return { name: link, role: "shared" };
      return argument ? { name: argument === "n" ? COUNT : `{${argument}}` } : undefined;
    });
    const stray = /[{}@]/.exec(rest)?.[0];
    if (stray)
      return refuse(text, `is not valid for vue-i18n, where a plain ${stray} is {'${stray}'}`);
    if (!rest.includes("|")) return { rest, fields };

    const forms = [...rest.matchAll(/(?<=^|\|)[^|]*/g)].map(spanOf);
    if (forms.some(({ start, end }) => text.slice(start, end).trim() === "")) {
      return refuse(text, "is not valid for vue-i18n: a plural form is empty");
    }
    // Two forms are for one and more. Longer lists start at zero.
    const first = forms.length === 2 ? 1 : 0;
    const branches: Branch[] = forms.map((span, at) => ({
      ...span,
      key: at === forms.length - 1 ? "other" : `=${first + at}`,
    }));
    return {
      rest: blank(rest, [...rest.matchAll(/\|/g)].map(spanOf)),
      fields: [...fields, { name: COUNT, role: "selector", start: 0, end: 0 }],
      choices: [
        { argument: COUNT, kind: "listed", branches, fallback: branches[forms.length - 1] },
      ],
    };
  },
};
