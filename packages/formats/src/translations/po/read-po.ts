import { quoteExcerpt } from "../../escape.js";
import { foldTag, type Languages } from "../../language-tags.js";
import { peek } from "../../peek.js";
import type { Contents, Entry } from "../contents.js";
import { orient } from "../orient.js";
import { Tally } from "../tally.js";
import type { TextStream } from "../text/text-stream.js";
import { plainUnit, type TranslationUnit } from "../unit.js";
import { type Message, parseMessages } from "./po-messages.js";

/** PO has no ids, so they travel in a comment. */
export const ID_COMMENT = "#. id: ";

/** The header is the first entry, unless files were joined carelessly. */
const HEADER_WITHIN = 1000;

export async function readPo(file: TextStream, wanted: Languages): Promise<Contents> {
  const unread = new Tally();
  const isWhole = file.head.length < file.lookahead;
  const { head, all } = await peek(parseMessages(file, unread), isWhole ? Infinity : HEADER_WITHIN);
  const isHeader = ({ fields }: Message) => fields.get("msgid") === "" && !fields.has("msgctxt");
  const header = head.flat().find(isHeader);
  const setting = (name: string, message = header) =>
    new RegExp(`^${name}:(.*)`, "im").exec(message?.fields.get("msgstr") ?? "")?.[1].trim() ||
    undefined;
  const language = (name: string, message = header) =>
    setting(name, message)
      ?.replace(/\.[\w-]+/, "")
      .replaceAll("_", "-");
  const to = language("Language");

  function assertSameLanguage(another: Message): void {
    const tag = language("Language", another);
    if (tag === undefined || to === undefined || foldTag(tag) === foldTag(to)) return;
    const problem = `a second header names ${quoteExcerpt(tag)}. Give each language its own file.`;
    throw file.fault(another.start, problem);
  }

  const formCount = Number(/nplurals\s*=\s*(\d)\b/.exec(setting("Plural-Forms") ?? "")?.[1] ?? 0);
  const isRead = (comment: string) =>
    /^#,\s*fuzzy$/.test(comment) || comment.startsWith(ID_COMMENT);
  function entryOf(message: Message): Entry {
    const { start, end, comments } = message;
    unread.add("comments and flags", comments.filter((comment) => !isRead(comment)).length);
    return { start, end, units: unitsOf(message, formCount) };
  }
  async function* entries() {
    for await (const messages of all) {
      messages.filter(isHeader).forEach(assertSameLanguage);
      yield messages.filter((message) => !isHeader(message)).map(entryOf);
    }
  }
  const contents: Contents = {
    format: "po",
    from: language("X-Source-Language"),
    to,
    pluralForms: setting("Plural-Forms"),
    // In another encoding, its escaped bytes would not fit a copy in UTF-8.
    isAsWritten: file.bytes.encoding === "utf-8",
    entries: entries(),
    unread,
  };
  return orient(file.name, contents, wanted);
}

function unitsOf({ line, comments, fields }: Message, formCount: number): TranslationUnit[] {
  const id = comments.find((comment) => comment.startsWith(ID_COMMENT))?.slice(ID_COMMENT.length);
  const context = fields.get("msgctxt");
  const marks = comments.flatMap((comment) =>
    comment.startsWith("#,") ? (comment.slice(2).match(/range:\s*[\d.]+|[^\s,]+/g) ?? []) : [],
  );
  const fuzzy = marks.includes("fuzzy");
  const flags = marks.filter((mark) => mark !== "fuzzy");
  const shared = {
    ...(id && { id }),
    ...(context !== undefined && { context }),
    ...(fuzzy && { fuzzy }),
    ...(flags.length > 0 && { flags }),
  };
  const singular = fields.get("msgid") ?? "";
  const plural = fields.get("msgid_plural");
  if (plural === undefined)
    return [{ ...plainUnit(line, singular, fields.get("msgstr")), ...shared }];

  const forms = [...fields].filter(([keyword]) => keyword.startsWith("msgstr"));
  // A form that the header calls for and the entry lacks is untranslated.
  for (let form = forms.length; form < formCount; form++) forms.push([`msgstr[${form}]`, ""]);
  return forms.map(([keyword, target]) => {
    const form = Number(keyword.replace(/\D/g, ""));
    // The only form of a language such as Japanese translates the plural.
    const source = form === 0 && forms.length > 1 ? singular : plural;
    return {
      ...plainUnit(line, source, target),
      ...shared,
      plural: { form, sources: [singular, plural] },
    };
  });
}
