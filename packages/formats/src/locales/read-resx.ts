import { Tally } from "../translations/tally.js";
import type { WholeText } from "../translations/text/whole-text.js";
import {
  childOf,
  childrenOf,
  spanWithIndent,
  textOf,
  type XmlElement,
} from "../translations/xml/xml-tree.js";
import { type Block, inBlocks, type LocaleContents } from "./locale.js";

/** .NET's `.resx` and `.resw`. */
export function readResx(file: WholeText, root: XmlElement): LocaleContents {
  const unread = new Tally();
  const blocks = childrenOf(root, "data").flatMap((data): Block[] => {
    const { name, type = "System.String", mimetype } = data.attributes;
    if (name === undefined) throw file.fault(data.start, "<data> has no name. Give it one.");
    // The designer of Windows Forms keeps its own strings under names that start with ">>".
    if (mimetype || !/^System\.String\s*(?:,|$)/.test(type) || name.startsWith(">>")) {
      unread.add("resources that are not text");
      return [];
    }
    const [value, comment] = [childOf(data, "value"), childOf(data, "comment")];
    const note = comment && textOf(comment).trim();
    const bare = childrenOf(data).length === 0 ? textOf(data).trim() : "";
    const entry = {
      key: name,
      line: file.lineAt(data.start),
      text: value ? textOf(value) : bare,
      ...(note && { note }),
      ...(note?.includes("{Locked}") && { locked: true }),
    };
    return [{ ...spanWithIndent(data), entries: [entry] }];
  });
  return { format: "resx", unread, ...inBlocks(blocks) };
}
