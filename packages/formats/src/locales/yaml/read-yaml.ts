import type { Pair, Scalar } from "yaml";
import { chooseTag } from "../../language-tags.js";
import { otherKind } from "../../translations/text/other-kind.js";
import type { WholeText } from "../../translations/text/whole-text.js";
import { isLanguageRoot } from "../language-root.js";
import { type LocaleContents, type LocaleEntry, PLURAL_CATEGORIES } from "../locale.js";
import { yamlCuts } from "./yaml-cuts.js";
import { MAXIMUM_DEPTH, parseYaml, TOO_DEEP } from "./yaml-tree.js";

/** How many times its own size a file may grow by its aliases, beyond a million characters. */
const MAXIMUM_GROWTH = 50;
/** In Rails, a reference to another key, or a setting such as `:day`. */
const SYMBOL = /^:[a-z_][\w.]*$/i;
/** Rails keeps these among the texts. A blank is a valid value for them. */
const SETTING =
  /^(?:date\.order\.\d|number\.(?:\w+\.)*format\.(?:delimiter|separator|round_mode))$/;

interface Member {
  name: string;
  value: unknown;
  /** Where its key is written. */
  offset: number;
  /** The pair that puts it into its map: its own, or a merge. */
  pair: Pair;
  /** The comment above its key. */
  comment?: string | null;
}

/** Flat or nested YAML, and that of Rails, which has a language at its root and maps for plurals. */
export async function readYaml(file: WholeText, wanted?: string): Promise<LocaleContents> {
  const tree = await parseYaml(file);
  const { yaml, root, resolve } = tree;
  const isNothing = (node: unknown) =>
    node === null || (yaml.isScalar(node) && node.value === null);
  if (!yaml.isMap(root) && !isNothing(root)) {
    throw otherKind(file, 0, "a locale file maps keys to texts, as in save: Speichern.");
  }
  /** Each entry, and the pair that has to go if it fails. */
  const holders = new Map<LocaleEntry, Pair>();
  let room = 1_000_000 + MAXIMUM_GROWTH * file.text.length;

  function spend(size: number, offset: number, depth: number): void {
    room -= size;
    if (depth > MAXIMUM_DEPTH) throw file.fault(offset, TOO_DEEP);
    if (room < 0) {
      throw file.fault(
        offset,
        `aliases make the file over ${MAXIMUM_GROWTH} times as long, the limit.`,
      );
    }
  }

  /** A map's own members, after those that it merges and does not override. */
  function membersOf(map: unknown, depth: number): Member[] {
    const own: Member[] = [];
    const merged: Member[] = [];
    if (!yaml.isMap(map)) return [];
    for (const pair of map.items) {
      const key = resolve(pair.key);
      const offset = (yaml.isNode(pair.key) && pair.key.range?.[0]) || 0;
      if (!yaml.isScalar(key))
        throw file.fault(offset, "a key is not text. Quote a text that starts with { or [.");
      spend(20, offset, depth);
      const value = resolve(pair.value);
      // The parser gives the comment above a first key to the map.
      const comment =
        pair === map.items[0] ? (key.commentBefore ?? map.commentBefore) : key.commentBefore;
      const maps = (yaml.isSeq(value) ? value.items : [value]).map(resolve);
      if (key.source === "<<" && maps.every(yaml.isMap)) {
        for (const member of maps.flatMap((other) => membersOf(other, depth + 1))) {
          merged.push({ ...member, pair });
        }
      } else
        own.push({
          name: spell(key).replace(/^:(?=\w)/, ""),
          value: pair.value,
          offset,
          pair,
          comment,
        });
    }
    const names = new Set(own.map(({ name }) => name));
    return [...merged.filter(({ name }) => !names.has(name) && names.add(name)), ...own];
  }

  function isPlural(members: Member[]): boolean {
    const values = members.map(({ value }) => resolve(value));
    const names = members.map(({ name }) => name);
    if (!values.every(yaml.isScalar)) return false;
    if (!names.every((name) => PLURAL_CATEGORIES.includes(name))) return false;
    // A lone `other` may as well be the last of some choices, and `one` and `two` be steps.
    if (names.join() === "other") return /\bcount\b/.test(spell(values[0]));
    return names.some((name) => name === "other" || name === "few" || name === "many");
  }

  /** `whole` is the list, plural or alias that the value lies in, which cannot lose a part. */
  function read(member: Member, key: string, depth: number, whole?: Pair, plural?: string): void {
    const { name, offset, pair } = member;
    const value = resolve(member.value);
    spend(20 + key.length, offset, depth);
    if (yaml.isSeq(value)) {
      value.items.forEach((item, at) => {
        const start = (yaml.isNode(item) && item.range?.[0]) || offset;
        read({ ...member, value: item, offset: start }, `${key}.${at}`, depth + 1, whole ?? pair);
      });
    } else if (yaml.isMap(value)) {
      const members = membersOf(value, depth);
      const forms = isPlural(members) ? key : undefined;
      const holder = whole ?? (forms !== undefined || value !== pair.value ? pair : undefined);
      for (const inner of members) read(inner, `${key}.${inner.name}`, depth + 1, holder, forms);
    } else if (yaml.isScalar(value) && value.value !== null) {
      const entry: LocaleEntry = { key, line: file.lineAt(offset), text: spell(value) };
      spend(entry.text.length, offset, depth);
      const isSymbol = value.type === "PLAIN" && SYMBOL.test(entry.text);
      if (typeof value.value !== "string" || isSymbol || SETTING.test(key)) entry.locked = true;
      if (plural !== undefined) entry.plural = { key: plural, form: name };
      const note = (member.comment ?? value.comment)?.trim();
      if (note) entry.note = note;
      holders.set(entry, whole ?? pair);
    }
  }

  const top = membersOf(root, 0);
  const isRoot = ({ name, value }: Member) =>
    (yaml.isMap(resolve(value)) || isNothing(value)) && isLanguageRoot(name, file.name);
  // Beside the roots there may be maps that are only there to be merged.
  const isShared = ({ value }: Member) => yaml.isMap(value) && value.anchor !== undefined;
  const roots = top.every((member) => isRoot(member) || isShared(member)) ? top.filter(isRoot) : [];
  const tags = [...new Set(roots.map(({ name }) => name))];
  const language = tags.length > 1 ? wanted && chooseTag(file.name, wanted, tags) : tags.at(0);
  if (language) {
    for (const { value, pair } of roots.filter(({ name }) => name === language)) {
      const whole = yaml.isAlias(value) ? pair : undefined;
      for (const member of membersOf(resolve(value), 1)) read(member, member.name, 1, whole);
    }
  } else for (const member of top) read(member, member.name, 0);

  return {
    format: "yaml",
    language: language?.replaceAll("_", "-"),
    ...(tags.length > 1 && { languages: tags }),
    entries: [...holders.keys()],
    cuts(failed) {
      const pairs = new Set([...failed].flatMap((entry) => holders.get(entry) ?? []));
      return yamlCuts(file, tree, pairs, new Set(roots.map(({ pair }) => pair)));
    },
  };
}

/** A scalar as it is written, so that `true`, `null` and `1.10` can be keys. */
function spell({ value, source }: Scalar): string {
  return typeof value === "string" ? value : (source ?? String(value));
}
