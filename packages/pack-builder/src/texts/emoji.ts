import { SaxesParser } from "saxes";
import type { Pair } from "./translations.js";

/** CLDR's value for "as in the parent locale". */
const INHERITED = "↑↑↑";

/** Pairs the name, and the list of keywords, of each emoji in two of CLDR's annotation files. */
export function pairAnnotations(firstXml: string, secondXml: string): Pair[] {
  const translations = readAnnotations(secondXml);
  return [...readAnnotations(firstXml)].flatMap(([key, text]): Pair[] => {
    const translation = translations.get(key);
    return translation ? [[text, translation]] : [];
  });
}

function readAnnotations(xml: string): Map<string, string> {
  const annotations = new Map<string, string>();
  const parser = new SaxesParser();
  let text = "";
  parser.on("opentag", () => {
    text = "";
  });
  parser.on("text", (part) => {
    text += part;
  });
  parser.on("closetag", ({ name, attributes: { cp, type = "keywords" } }) => {
    if (name === "annotation" && text !== INHERITED) annotations.set(`${cp} ${type}`, text);
  });
  parser.write(xml).close();
  return annotations;
}
