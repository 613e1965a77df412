import { blank, type Field, type Syntax, spanOf } from "./syntax.js";

const TAG = /<(\/?)([a-zA-Z][\w:.-]*|\d+)(?:\s[^<>]*?)?(\/?)>/g;
/** Any other name counts only if it is closed, for `<file>` in a usage line is translated. */
const HTML_NAME = /^(?:b|i|u|p|br|hr|em|img|span|strong|\d+)$/i;
const VOID_NAME = /^(?:br|hr|img|wbr|input)$/i;

/** Tags without their attributes, since links and titles are translated. */
export const markup: Syntax = {
  read(text) {
    const tags = text.includes("<") ? [...text.matchAll(TAG)] : [];
    const closed = new Set(tags.filter(([, closes]) => closes).map(([, , name]) => name));
    const fields = tags.flatMap((tag): Field[] => {
      const [written, closes, name, isEmpty] = tag;
      if (!isEmpty && !closed.has(name) && !HTML_NAME.test(name) && !/=["'«“„”]/.test(written))
        return [];
      const isVoid = VOID_NAME.test(name);
      const spelled = isVoid ? `<${name.toLowerCase()}/>` : `<${closes}${name}${isEmpty}>`;
      return [{ ...spanOf(tag), name: spelled, role: "tag" }];
    });
    return { rest: blank(text, fields), fields };
  },
};

export function withoutAttributes(code: string): string {
  return code.replace(TAG, "<$1$2$3>");
}

/** The first tag that closes out of turn or is never closed. Tags come without attributes. */
export function findMisnested(tags: readonly string[]): string | undefined {
  const open: string[] = [];
  for (const tag of tags) {
    const [, closes, name] = /^<(\/?)([^<>/]+)>$/.exec(tag) ?? [];
    if (name === undefined || VOID_NAME.test(name)) continue;
    if (!closes) open.push(name);
    else if (open.pop() !== name) return `closes ${tag} out of order`;
  }
  return open.length > 0 ? `never closes <${open[0]}>` : undefined;
}
