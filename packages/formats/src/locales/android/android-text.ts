// The text of a string resource, by the rules of Android's resource compiler, aapt2.
import { textOf, type XmlElement } from "../../translations/xml/xml-tree.js";

const TOKEN = /\\u[\da-fA-F]{4}|\\.?|["']|[ \t\n\r\f\v]+|[^\\"' \t\n\r\f\v]+/gs;
const SPACE = /^[ \t\n\r\f\v]/;
const ESCAPES = new Map([
  ["n", "\n"],
  ["t", "\t"],
]);

export interface AndroidText {
  text: string;
  /** Why the compiler would refuse it. */
  fault?: string;
}

/**
 * Outside double quotes, white space collapses and an apostrophe needs a backslash. Styling stays
 * in the text as tags, and `<xliff:g>` gives way to its content.
 */
export function androidText(resource: XmlElement): AndroidText {
  let text = "";
  let fault: string | undefined;
  let isQuoted = false;
  /** White space waits for what follows it, so that none stays at either end. */
  let space = "";
  let hasStarted = false;

  function write(piece: string): void {
    text += hasStarted ? space + piece : piece;
    space = "";
    hasStarted = true;
  }

  function readToken(token: string): void {
    if (token === "'" && !isQuoted) {
      fault ??= "Android does not compile an apostrophe outside double quotes. Write it as \\'.";
    } else if (token === "\\u") {
      fault ??= "Android does not compile \\u without four hexadecimal digits.";
    }
    if (token === '"') isQuoted = !isQuoted;
    if (SPACE.test(token)) space = isQuoted ? space + token : " ";
    else write(token === '"' ? "" : token.startsWith("\\") ? unescapeToken(token) : token);
  }

  function readChildren({ children }: XmlElement): void {
    for (const child of children) {
      if (typeof child === "string") child.match(TOKEN)?.forEach(readToken);
      else if (child.name.includes(":")) readChildren(child);
      else readStyled(child);
    }
  }

  /** A tag ends a quotation. */
  function readStyled(element: XmlElement): void {
    const attributes = Object.entries(element.attributes).map(
      ([name, value = ""]) => ` ${name}="${value.replaceAll('"', "&quot;")}"`,
    );
    const isEmpty = element.children.length === 0;
    write(`<${element.name}${attributes.join("")}${isEmpty ? "/" : ""}>`);
    isQuoted = false;
    readChildren(element);
    if (!isEmpty) write(`</${element.name}>`);
    isQuoted = false;
  }

  readChildren(resource);
  return { text, fault };
}

/** Kotlin's multiplatform libraries take the same files, but give quotes no meaning. */
export function multiplatformText(resource: XmlElement): AndroidText {
  return { text: textOf(resource).replace(/\\(?:u[\da-fA-F]{4}|[nt\\'"])/g, unescapeToken) };
}

function unescapeToken(token: string): string {
  if (token.length === 6) return String.fromCharCode(Number.parseInt(token.slice(2), 16));
  return ESCAPES.get(token.slice(1)) ?? token.slice(1);
}
