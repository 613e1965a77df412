import { inputError } from "@clsts/errors";
import { mo } from "gettext-parser";
import type { Pair } from "./translations.js";

/** Wesnoth's "female^" and Freeciv's "?unit:" tell translators the context. */
const CONTEXT = /^[^^\n]{1,40}\^|^\?[^:]{1,30}:/;
/** Tags, printf's fields, and the variables of LibreOffice, Wesnoth and others. */
const MARKUP =
  /<[^>]*>|%(?:\d+\$)?[-+.\d]*l*[a-z]\b|%[A-Z_\d]+%?|\$[({]?[\w.|]+[)}]?|\{[^}]*\}|\[\/?\w\]/g;
/** Marks the letter that opens a menu item: in a word, or after it where the script has no such key. */
const ACCELERATOR = /\([~_&][a-z\d]\)|[~_&]/gi;
const SENTENCE_BREAK = /(?<=[.!?…؟۔।])\s+(?=[\p{Lu}\p{Lo}¿¡])|(?<=[。！？])(?=\p{L})|\n\n+/u;

/** The translated messages of a gettext .mo file. Of plural forms, the first is taken. */
export function readCatalogue(bytes: Buffer, path: string): Pair[] {
  try {
    return Object.values(mo.parse(bytes, "utf-8").translations)
      .flatMap((context) => Object.values(context))
      .map(({ msgid, msgstr }): Pair => [msgid, msgstr[0]])
      .filter(([english, translation]) => english !== "" && english !== translation);
  } catch (error) {
    const message = `${path} is not a gettext catalogue. Delete its package's folder to fetch it again.`;
    throw inputError("CLSTS_INVALID_SOURCE", message, error);
  }
}

/** The sentences of a message, without markup. */
function splitMessage(message: string): string[] {
  return message
    .replace(CONTEXT, "")
    .replace(MARKUP, " ")
    .replace(ACCELERATOR, "")
    .split(SENTENCE_BREAK)
    .filter((sentence) => /\p{L}/u.test(sentence));
}

/** Pairs sentences in order, or the whole messages if the translator joined or split some. */
export function pairSentences(message: Pair): Pair[] {
  const [english, translated] = message.map(splitMessage);
  if (english.length !== translated.length) return [[english.join(" "), translated.join(" ")]];
  return english.map((sentence, position) => [sentence, translated[position]]);
}
