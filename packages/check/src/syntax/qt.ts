import { LIKELY_PERCENT } from "./printf.js";
import { type Syntax, scan } from "./syntax.js";

/** `QString::arg` and KDE. A letter after the number is text, as in "%1s" for seconds. */
export const qt: Syntax = {
  sign: /%L?(?:[1-9]|n)/,
  read: (text) => scan(text, /%L?([1-9]\d?|n)/g, ([, name]) => ({ name: `%${name}` })),
};

/** Two digits are more likely a percentage, as Turkish writes it. */
const LIKELY_FIELD = String.raw`${LIKELY_PERCENT}L?([1-9](?![\d$])|n(?![a-z]))`;
const LIKELY_FIELDS = new RegExp(LIKELY_FIELD, "g");

export const likelyQt: Syntax = {
  isAmbiguous: true,
  sign: new RegExp(LIKELY_FIELD),
  read: (text) => scan(text, LIKELY_FIELDS, ([, name]) => ({ name: `%${name}` })),
};
