// `java.text.MessageFormat`, in which every lone apostrophe starts or ends a quotation.
import { blank, type Field, refuse, type Span, type Syntax, spanOf } from "./syntax.js";

const TOKEN =
  /''|'(?<quoted>[^']*)'?|\{(?<index>\d+)(?:,\s*(?<type>number|date|time|choice)\s*(?:,(?<style>(?:[^{}]|\{[^{}]*\})*))?)?\}|\{/g;

export const messageFormat: Syntax = {
  sign: /\{\d+[,}]/,
  read(text) {
    const fields: Field[] = [];
    const spans: Span[] = [];
    for (const match of text.matchAll(TOKEN)) {
      const { quoted, index, type, style = "" } = match.groups ?? {};
      if (quoted !== undefined && (!/[{}]/.test(quoted) || /\{\d/.test(quoted))) {
        return refuse(
          text,
          "has a lone apostrophe, which MessageFormat takes for a quote. Write ''",
        );
      }
      if (match[0] === "{")
        return refuse(text, "is not valid MessageFormat: a { starts no argument");
      if (index === undefined) continue;
      const span = spanOf(match);
      spans.push(span);
      fields.push({
        ...span,
        name: `{${index}}`,
        role: type === "choice" ? "selector" : undefined,
      });
      for (const [, inner] of style.matchAll(/\{(\d+)/g))
        fields.push({ ...span, name: `{${inner}}` });
    }
    return { rest: blank(text, spans), fields };
  },
};
