import type { Node } from "jsonc-parser";
import { Tally } from "../../translations/tally.js";
import { otherKind } from "../../translations/text/other-kind.js";
import type { WholeText } from "../../translations/text/whole-text.js";
import { isTagInPath } from "../language-root.js";
import type { LocaleContents, LocaleEntry, LocaleFormat } from "../locale.js";
import { jsonCuts } from "./json-cuts.js";
import { memberOf, membersOf, parseJson, stringOf } from "./json-tree.js";

/** Such as `@info` and `@@locale`, but not a sentence that is its own key. */
const NOTE_KEY = /^@[@\w.-]*$/;
/** Its messages have the shape of an extension's, but not their placeholders. */
const DOCUSAURUS = /i18n[/\\][^/\\]+[/\\](?:code\.json$|docusaurus-)/;

/** Nested JSON, and its dialects that keep notes beside the messages: ARB, extensions and formatjs. */
export async function readJson(file: WholeText, named?: LocaleFormat): Promise<LocaleContents> {
  const root = await parseJson(file);
  if (root?.type !== "object") {
    throw otherKind(file, 0, 'a locale file is one JSON object, such as {"save": "Speichern"}.');
  }
  const members = membersOf(root);
  const format = dialectOf(file.name, members, named);
  const hasMessageObjects = format === "extension" || DOCUSAURUS.test(file.name);
  const unread = new Tally();
  /** Each entry, and the value that has to go if it fails. */
  const holders = new Map<LocaleEntry, Node>();

  function add(key: string, text: Node, holder: Node, about?: Node): void {
    const entry: LocaleEntry = {
      key,
      line: file.lineAt((text.parent?.type === "property" ? text.parent : text).offset),
      text: text.value,
    };
    holders.set(about ? { ...entry, ...detailsOf(about) } : entry, holder);
  }

  function readObject(object: Node, prefix: string, array?: Node): void {
    const own = membersOf(object);
    const notes = new Map(own.filter(([name]) => name.startsWith("@")));
    const described = new Set(notes.size > 0 ? own.map(([name]) => `@${name}`) : []);
    for (const [name, value] of own) {
      if (described.has(name) || name === "@@locale" || name === "$schema") continue;
      if (notes.has(name) && (format === "arb" || NOTE_KEY.test(name))) unread.add("notes");
      else readValue(value, prefix + name, array, notes.get(`@${name}`));
    }
  }

  function readValue(value: Node, key: string, array?: Node, about?: Node): void {
    const message = hasMessageObjects ? memberOf(value, "message") : undefined;
    const original = memberOf(value, "defaultMessage");
    const holder = array ?? value;
    if (value.type === "string") add(key, value, holder, about);
    else if (message?.type === "string") add(`${key}.message`, message, holder, value);
    else if (original?.type === "string") add(key, original, holder, value);
    else if (value.type === "object" && format !== "extension") readObject(value, `${key}.`, array);
    else if (value.type !== "array") unread.add("values that are not text");
    else
      for (const [at, item] of value.children?.entries() ?? [])
        readValue(item, `${key}.${at}`, holder);
  }

  const [tag, below] = members.length === 1 ? members[0] : [];
  const hasRoot = tag !== undefined && below?.type === "object" && isTagInPath(tag, file.name);
  readObject(hasRoot ? below : root, "");
  return {
    format,
    language: (hasRoot ? tag : stringOf(root, "@@locale"))?.replaceAll("_", "-") || undefined,
    entries: [...holders.keys()],
    unread,
    cuts: (failed) =>
      jsonCuts(file, root, new Set([...failed].flatMap((entry) => holders.get(entry) ?? []))),
  };
}

function dialectOf(path: string, members: [string, Node][], named?: LocaleFormat): LocaleFormat {
  if (named === "arb") return named;
  const messages = members.filter(([, value]) => stringOf(value, "message") !== undefined);
  if (named === "extension") return messages.length > 0 || members.length === 0 ? named : "json";
  const hasSign =
    /(?:^|[/\\])messages\.json$/.test(path) ||
    messages.some(([, value]) => memberOf(value, "placeholders"));
  const isExtension = ([, value]: [string, Node]) =>
    membersOf(value).every(([name]) => /^(?:message|description|placeholders)$/.test(name));
  const isAll = messages.length > 0 && messages.length === members.length;
  return hasSign && isAll && messages.every(isExtension) ? "extension" : "json";
}

function detailsOf(about: Node): Pick<LocaleEntry, "note" | "declared"> {
  const note = about.type === "string" ? about.value : stringOf(about, "description");
  const placeholders = membersOf(memberOf(about, "placeholders")).map(([name, value]) => [
    name,
    stringOf(value, "content") ?? stringOf(value, "type") ?? "",
  ]);
  return {
    ...(note && { note }),
    ...(placeholders.length > 0 && { declared: Object.fromEntries(placeholders) }),
  };
}
