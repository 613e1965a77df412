import { type Syntax, scan } from "./syntax.js";

/** A field that printf lacks. `%m` and `%S` are also glibc's and Mozilla's, so they need a neighbour. */
const DATE_FIELD = String.raw`(?<![\d%])%[-_0^]?[EO]?[aAbBDHIklMPRTyYZ](?![\p{sc=Latin}\d]|\.\d)|%-?m[-/.月]\s?%|%-?[de][-/.]\s?%-?m`;

/** Each language chooses the fields of a date for itself, so there is nothing to carry over. */
export const strftime = {
  sign: new RegExp(String.raw`^(?!.*%(?:\d\$)?[s@]|.*://).*?(?:${DATE_FIELD})`, "su"),
  read: (text: string) => scan(text, /%[-_0^:]?[EO]?[a-zA-Z%]/g, () => undefined),
} satisfies Syntax;
