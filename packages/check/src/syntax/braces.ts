// Fields in single braces, where a doubled brace is a literal one: Python's `str.format` and .NET.
import { type Reading, refuse, type Syntax, scan } from "./syntax.js";

const PYTHON_FIELD =
  /\{\{|\}\}|\{([\p{L}\d_]*)((?:\.[\p{L}\d_]+|\[[^\]{}]+\])*)(?:![rsa])?(?::(?:[^{}]|\{[^{}]*\})*)?\}/gu;
const DOTNET_FIELD = /\{\{|\}\}|\{(\d+) *(?:, *-?\d+ *)?(?::[^{}]*)?\}/g;
/** Either of those, or the plain argument of ICU and vue-i18n. A space after the colon is CSS. */
const LIKELY_FIELD =
  /\{(?: ?([\p{L}\d_][\p{L}\d_.[\]-]*) ?)?(?:,\s*-?\d+)?(?:![rsa])?(?::(?! \w)[^{}]*)?\}/gu;

/** `{}` takes the next argument, so `{} {}` agrees with `{1} {0}`. */
function readFields(text: string, pattern: RegExp): Reading {
  let next = 0;
  return scan(text, pattern, ([written, name, path = ""]) =>
    written === "{{" || written === "}}" ? undefined : { name: `{${name || next++}${path}}` },
  );
}

function readStrictly(text: string, pattern: RegExp, title: string): Reading {
  const reading = readFields(text, pattern);
  const stray = /\{[^{}]{0,20}\}?|\}/.exec(reading.rest)?.[0].trim();
  return stray ? refuse(text, `is not a valid ${title} format at "${stray}"`) : reading;
}

export const pythonBraces: Syntax = {
  read(text) {
    const reading = readStrictly(text, PYTHON_FIELD, "Python");
    const has = (start: RegExp) =>
      reading.fields.some((field) => start.test(text[field.start + 1]));
    if (!has(/\d/) || !has(/[}:!]/)) return reading;
    return refuse(text, "is not a valid Python format: it mixes numbered and plain fields");
  },
};

export const dotnet: Syntax = {
  sign: /\{\d+[^{}]*\}/,
  read: (text) => readStrictly(text, DOTNET_FIELD, ".NET"),
};

export const likelyBraces: Syntax = {
  isAmbiguous: true,
  sign: new RegExp(LIKELY_FIELD.source, "u"),
  signInTarget: /\{\w+\}/,
  read(text) {
    const reading = readFields(text, LIKELY_FIELD);
    const isOpen = reading.rest.split("{").length > reading.rest.split("}").length;
    return isOpen ? refuse(text, "has a { that is never closed") : reading;
  },
};
