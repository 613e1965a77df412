import { type Contents, Tally } from "./contents.js";
import type { Languages } from "./languages.js";
import { orient } from "./orient.js";
import { type Message, parseMessages } from "./po-messages.js";
import { plainUnit, type TranslationUnit } from "./unit.js";
import type { WholeText } from "./whole-text.js";

/** PO has no ids, so they travel in a comment. */
export const ID_COMMENT = "#. id: ";

export function readPo(file: WholeText, wanted: Languages): Contents {
  const { messages, obsolete } = parseMessages(file);
  const isHeader = ({ fields }: Message) => fields.get("msgid") === "" && !fields.has("msgctxt");
  const header = messages.find(isHeader)?.fields.get("msgstr") ?? "";
  const setting = (name: string) =>
    new RegExp(`^${name}:(.*)`, "im").exec(header)?.[1].trim() || undefined;
  const language = (name: string) =>
    setting(name)
      ?.replace(/\.[\w-]+/, "")
      .replaceAll("_", "-");

  const formCount = Number(/nplurals\s*=\s*(\d)\b/.exec(setting("Plural-Forms") ?? "")?.[1] ?? 0);
  const live = messages.filter((message) => !isHeader(message));
  const isRead = (comment: string) =>
    /^#,\s*fuzzy$/.test(comment) || comment.startsWith(ID_COMMENT);
  const unread = new Tally();
  unread.add("obsolete entries", obsolete);
  for (const { comments } of live) {
    unread.add("comments and flags", comments.filter((comment) => !isRead(comment)).length);
  }
  const contents: Contents = {
    format: "po",
    from: language("X-Source-Language"),
    to: language("Language"),
    pluralForms: setting("Plural-Forms"),
    entries: live.map((message) => ({ ...message, units: unitsOf(message, formCount) })),
    unread,
  };
  return orient(file.name, contents, wanted);
}

function unitsOf({ line, comments, fields }: Message, formCount: number): TranslationUnit[] {
  const id = comments.find((comment) => comment.startsWith(ID_COMMENT))?.slice(ID_COMMENT.length);
  const context = fields.get("msgctxt");
  const fuzzy = comments.some((comment) => /^#(,.*)?,\s*fuzzy\s*(,|$)/.test(comment));
  const shared = {
    ...(id && { id }),
    ...(context !== undefined && { context }),
    ...(fuzzy && { fuzzy }),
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
