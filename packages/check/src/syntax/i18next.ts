import { refuse, type Syntax, scan } from "./syntax.js";

/** `{{name}}`, `{{- name}}` and `{{name, format}}`, and the like in Handlebars, Angular and Go's templates. */
const INTERPOLATION = /\{\{\{([^{}]+)\}\}\}|\{\{([^{},]+(?:,.*?)?)\}\}/g;
const NAME = /^-?\s*([\p{L}\d_.$][\p{L}\d_.$[\]-]*)\s*(?:[,|]|-?$)/u;
const NESTING = /\$t\(\s*([^(),]+?)\s*(?:,[^()]*)?\)/g;

export const i18next: Syntax = {
  sign: /\{\{[^{}]+\}\}|\$t\(/,
  signInTarget: /\{\{\s*[\w.-]+\s*\}\}|\$t\(/,
  read(text) {
    const values = scan(text, INTERPOLATION, ([, raw, inner]) => {
      const name = NAME.exec(raw ?? inner)?.[1];
      return name ? { name: `{{${name}}}` } : undefined;
    });
    if (values.rest.includes("{{")) return refuse(text, "has a {{ that is never closed");
    if (/(?<!\{)\{{3}[^{}]+\}\}(?!\})/.test(text))
      return refuse(text, "has a third { before a name");
    const { rest, fields } = scan(values.rest, NESTING, ([, name]) => ({
      name,
      role: name.includes(":") ? "shared" : "reference",
    }));
    if (rest.includes("$t(")) return refuse(text, "has a $t( that is never closed");
    return { rest, fields: [...values.fields, ...fields] };
  },
};
