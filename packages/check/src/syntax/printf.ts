// The family of printf. A field is named by its argument, so `%s %d` agrees with `%2$d %1$s`.
import { blank, type Field, refuse, type Syntax, spanOf } from "./syntax.js";

interface Dialect {
  readonly title: string;
  /** What may follow a `%`, with the groups `position`, `key`, `size` and `conversion`. */
  readonly directive: string;
  /** Conversions that take the same type of value. */
  readonly alike: readonly string[];
  /** Conversions that take no argument. */
  readonly bare?: string;
  /** Directives that have the right shape, and still throw. */
  readonly illegal?: RegExp;
  /** The runtime fails on an unnumbered argument that is left over. */
  readonly consumesAll?: boolean;
  /** Why the arguments cannot be taken in this way. */
  findFault?(fields: readonly Argument[]): string | undefined;
}

interface Argument extends Field {
  readonly isExplicit: boolean;
}

const POSITION = String.raw`(?:(?<position>[1-9]\d*)\$)?`;
const STAR = String.raw`\*(?:[1-9]\d*\$)?`;
const WIDTH = String.raw`(?:[1-9]\d*|${STAR})?(?:\.(?:${STAR}|\d*))?`;
const C_SIZE = "(?<size>hh|ll|[hlLqjzZt])?";
const FLOAT = "eEfFgGaA";
/** Neither "50%ige" nor the `%20` of an address is a field. */
export const LIKELY_PERCENT = String.raw`(?<![\d\s]\d|^\d)%(?![\dA-Fa-f]{2}(?<=://\S*))`;
/** A width of 1 pads nothing, so `%1s` is Qt's, and "%-encoding" has none to pad, though a date's `%-d` is a field. The flag " " is left out for "5 % of". */
const LIKELY_DIRECTIVE = String.raw`(?!1[a-zA-Z]|-[a-ce-zA-Z])${POSITION}(?:\((?<key>\w+)\))?[-+#0',I]{0,4}${WIDTH}${C_SIZE}(?<conversion>[diouxXeEfFgGcsSprvqw@]|<PRI\w+>)`;
const SIGN = new RegExp(`(?<!%)(?:%%)*${LIKELY_PERCENT}${LIKELY_DIRECTIVE}|%#@|%arg\\b`);

function define(dialect: Dialect, percent = "%"): Syntax {
  const { title, directive, alike, bare = "", illegal, consumesAll, findFault } = dialect;
  const stray = percent === "%" ? "|(?<stray>%)" : "";
  const pattern = new RegExp(`%%|${percent}${directive}${stray}`, "g");

  function typeOf(conversion: string, size = ""): string {
    const type = alike.find((group) => group.includes(conversion)) ?? conversion;
    // glibc takes `Z` for `z`, and C promotes a float, so `%lf` is `%f`.
    return type === FLOAT && size === "l" ? type : size.replace("Z", "z") + type;
  }

  function read(text: string) {
    const matches = [...text.matchAll(pattern)];
    const fields: Argument[] = [];
    let next = 1;
    for (const match of matches) {
      const { position, key, size, conversion = "%", stray, previous } = match.groups ?? {};
      if (stray || illegal?.test(match[0])) {
        const excerpt = /^%\s?\S{0,11}/u.exec(text.slice(match.index))?.[0].trim();
        return refuse(text, `is not a valid ${title} format at "${excerpt}". A percent sign is %%`);
      }
      if (conversion === "%" || bare.includes(conversion)) continue;
      const add = (given: string | undefined, type: string) => {
        const role = consumesAll && !given ? "consumed" : undefined;
        const name = `%${given ?? next++}`;
        fields.push({ ...spanOf(match), name, type, role, isExplicit: given !== undefined });
      };
      // A width of * takes an argument of its own.
      for (const [, given] of match[0].matchAll(/\*(?:(\d+)\$)?/g)) add(given, typeOf("d"));
      add(previous ? fields.at(-1)?.name.slice(1) : (key ?? position), typeOf(conversion, size));
    }
    const fault = findFault?.(fields);
    if (fault) return refuse(text, `is not a valid ${title} format: ${fault}`);
    return { rest: blank(text, matches.map(spanOf)), fields };
  }
  return { sign: SIGN, read };
}

function findMixture(fields: readonly Argument[], kind: string): string | undefined {
  const isMixed = fields.some(({ isExplicit }) => isExplicit !== fields[0].isExplicit);
  return isMixed ? `it mixes ${kind} and plain fields` : undefined;
}

/** C cannot step over an argument whose size it does not know. */
function findGap(fields: readonly Argument[]): string | undefined {
  const names = new Set(fields.map(({ name }) => name));
  const gap = [...names].findIndex((_, at) => !names.has(`%${at + 1}`));
  return gap < 0 ? undefined : `it skips argument ${gap + 1} and uses a later one`;
}

/** With glibc's `%m` and `I`, and the `<PRIu64>` of gettext. */
export const c = define({
  title: "C",
  directive: `${POSITION}[-+ #0'I]*${WIDTH}${C_SIZE}(?<conversion>[diouxX${FLOAT}cCsSpnm@%]|<PRI\\w+>)`,
  alike: ["di", "ouxX", FLOAT],
  bare: "m",
  findFault: (fields) => findMixture(fields, "numbered") ?? findGap(fields),
});

/** Foundation. Its integers all fill one slot, and `%#@files@` and `%arg` stand for a plural's count. */
export const apple = define({
  title: "Apple",
  directive: String.raw`${POSITION}(?:\(\w+\))?(?:#@\w+(?=@)|[-+ #0']*${WIDTH}(?:hh|ll|[hlLqjzt])?)(?<conversion>arg|[dDiuUoOxX${FLOAT}cCsSp@])`,
  alike: ["dDiuUoOxX", FLOAT],
});

/** `java.util.Formatter`, which Android uses. */
export const java = define({
  title: "Java",
  directive: String.raw`${POSITION}[-#+ 0,(]*(?<previous><)?(?:[1-9]\d*)?(?:\.\d+)?(?<conversion>[tT](?=[a-zA-Z])|[bBhHsScCdoxXeEfgGaAn%])(?:(?<=[tT])[a-zA-Z])?`,
  alike: ["sSbBhH", "doxX", FLOAT, "cC", "tT"],
  bare: "n",
  illegal:
    /^%(?:\d+\$)?(?:[-#]*[+ 0,(].*[sSbBhHcCn%]|.*\.\d+[doxXcC]|[-#+ 0,(]*[-0][-#+ 0,(]*(?:\.\d+)?[a-zA-Z])$/,
});

export const go = define({
  title: "Go",
  directive: String.raw`[-+ #0]*${WIDTH}(?:\[(?<position>[1-9]\d*)\])?(?<conversion>[vTtbcdoOqxXUeEfFgGspw])`,
  alike: ["bdoOxXU", FLOAT, "sq", "vw"],
  consumesAll: true,
});

export const php = define({
  title: "PHP",
  directive: `${POSITION}(?:[-+ 0]|'.)*${WIDTH}l?(?<conversion>[bcdeEfFgGosuxX])`,
  alike: ["bduoxX", FLOAT],
});

export const python = define({
  title: "Python",
  directive: String.raw`(?:\((?<key>[^()]*)\))?[-+ #0]*(?:\d+|\*)?(?:\.(?:\*|\d*))?[hlL]?(?<conversion>[diouxXeEfFgGcsra%])`,
  alike: ["diouxX", "sra", FLOAT],
  consumesAll: true,
  findFault: (fields) => findMixture(fields, "named"),
});

/** What JavaScript, Perl, Lua, awk and Tcl have in common. */
export const script = define({
  title: "printf",
  directive: `${POSITION}[-+ #0I]*${WIDTH}[hlL]*(?<conversion>[bdiouxX${FLOAT}csjq])`,
  alike: ["bdiouxX", FLOAT],
});

/** For a text whose runtime is unknown: only what is likely a field in any of them. */
export const likelyPrintf: Syntax = {
  ...define(
    { title: "printf", directive: LIKELY_DIRECTIVE, alike: ["di", "xX", FLOAT, "sS"] },
    LIKELY_PERCENT,
  ),
  isAmbiguous: true,
  signInTarget: /(?<![\d%}]|\d\s)%(?:\d\$|\(\w+\))?[sd@](?![\p{L}\d])/u,
};
