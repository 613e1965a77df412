import { quoteExcerpt } from "../../escape.js";
import { Tally } from "../../translations/tally.js";
import { otherKind } from "../../translations/text/other-kind.js";
import type { WholeText } from "../../translations/text/whole-text.js";
import { childOf, childrenOf, textOf, type XmlElement } from "../../translations/xml/xml-tree.js";
import {
  inBlocks,
  keyed,
  type LocaleContents,
  type LocaleEntry,
  type LocaleFault,
  PLURAL_CATEGORIES,
} from "../locale.js";
import { joinVariants, type PluralVariable, spellOut, type Wording } from "./plural-variables.js";

const FORMAT = "NSStringLocalizedFormatKey";
const VARIANTS = /^NSString(?:DeviceSpecific|VariableWidth)RuleType$/;

interface Member {
  name: string;
  label: XmlElement;
  value: XmlElement;
}

/** A `.stringsdict`, or a `.strings` file that is saved as XML. */
export function readPropertyList(
  file: WholeText,
  root: XmlElement,
): Omit<LocaleContents, "format"> {
  const unread = new Tally();
  const faults: LocaleFault[] = [];

  function membersOf(dictionary: XmlElement): Member[] {
    const children = dictionary.name === "dict" ? childrenOf(dictionary) : [];
    return children.flatMap((label, at) => {
      if (at % 2 === 1) return [];
      const value = children.at(at + 1);
      if (label.name === "key" && value && value.name !== "key") {
        return { name: textOf(label), label, value };
      }
      throw file.fault(label.start, "in a <dict>, each <key> is followed by one value.");
    });
  }

  function wordingOf(element: XmlElement): Wording {
    return { text: textOf(element), line: file.lineAt(element.start) };
  }

  function variableOf(rule: XmlElement): PluralVariable {
    const texts = membersOf(rule).filter(({ name }) => !name.startsWith("NSString"));
    const forms = texts.filter(({ name }) => PLURAL_CATEGORIES.includes(name));
    // A rule of gender numbers its forms, and the first has to stand for them.
    const read =
      forms.length > 0 ? forms : texts.slice(0, 1).map((one) => ({ ...one, name: "other" }));
    unread.add("forms that are no plural category", texts.length - read.length);
    return { forms: new Map(read.map(({ name, value }) => [name, wordingOf(value)])) };
  }

  function entriesOf(key: string, value: XmlElement, variant = ""): LocaleEntry[] {
    if (value.name === "string") return [{ ...keyed(key, variant), ...wordingOf(value) }];
    const members = membersOf(value);
    const format = members.find(({ name }) => name === FORMAT);
    const rule = members.find(({ name }) => VARIANTS.test(name));
    const complain = (reason: string) =>
      faults.push({ line: file.lineAt((format?.value ?? value).start), reason, key });
    if (rule) {
      return membersOf(rule.value).flatMap(({ name, value }) =>
        entriesOf(key, value, joinVariants(variant, name === "other" ? "" : name)),
      );
    }
    if (!format) {
      if (value.name === "dict") complain(`${quoteExcerpt(key)} has no ${FORMAT}.`);
      else unread.add("values that are not text");
      return [];
    }
    const rules = members.filter((member) => member.value.name === "dict");
    const variables = new Map(rules.map(({ name, value }) => [name, variableOf(value)]));
    return [...spellOut(wordingOf(format.value), variables, complain)].flatMap(([inner, forms]) =>
      Array.from(forms, ([form, { text, line }]) => ({
        ...keyed(key, joinVariants(variant, inner), form),
        line,
        text,
      })),
    );
  }

  const dictionary = childOf(root, "dict");
  if (!dictionary) throw otherKind(file, root.start, "the <plist> holds no <dict> of messages.");
  const blocks = membersOf(dictionary).map(({ name, label, value }) => ({
    start: label.indent,
    end: value.end,
    entries: entriesOf(name, value),
  }));
  return { faults, unread, ...inBlocks(blocks) };
}
