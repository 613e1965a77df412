import type { Tally } from "../tally.js";
import type { Translation, TranslationFormat } from "../unit.js";
import type { XmlElement } from "./xml-tree.js";

/**
 * A unit's attributes, but for those that were `read` into its other fields. One with a prefix is
 * only counted, since it means nothing without its namespace.
 */
export function ownAttributes(
  element: XmlElement,
  format: TranslationFormat,
  read: string[],
  unread: Tally,
): Pick<Translation, "attributes"> {
  const others = Object.entries(element.attributes).filter(
    ([name]) => !read.includes(name) && !name.startsWith("xml"),
  );
  const plain = others.filter(([name]) => !name.includes(":"));
  unread.add("attributes of other tools", others.length - plain.length);
  return plain.length > 0 ? { attributes: { format, values: Object.fromEntries(plain) } } : {};
}

/** The attributes that a unit can take into a format. */
export function attributesIn(format: TranslationFormat, { attributes }: Translation) {
  return attributes?.format === format ? attributes.values : {};
}
