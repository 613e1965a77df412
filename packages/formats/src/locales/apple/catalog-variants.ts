import type { Node } from "jsonc-parser";
import { memberOf, membersOf, stringOf } from "../json/json-tree.js";
import {
  type Forms,
  joinVariants,
  type PluralVariable,
  spellOut,
  type Wording,
} from "./plural-variables.js";

/** The sentences of one language of one string, by device or further plural. The usual ones are under "". */
export type Variants = Map<string, Forms>;

/** Flattens a localization of a string catalog. */
export function variantsOf(
  localization: Node | undefined,
  lineAt: (offset: number) => number,
  complain: (line: number, reason: string) => void,
): Variants {
  const variants: Variants = new Map();

  function wordingOf(node: Node): Wording | undefined {
    const unit = memberOf(node, "stringUnit");
    const value = memberOf(unit, "value");
    if (value?.type !== "string") return undefined;
    const isDraft = /^(?:new|needs_review)$/.test(stringOf(unit, "state") ?? "");
    return { text: value.value, line: lineAt(value.offset), ...(isDraft && { fuzzy: true }) };
  }

  function variableOf(node: Node): PluralVariable {
    const position = memberOf(node, "argNum");
    const forms: Forms = new Map();
    for (const [form, below] of membersOf(memberOf(memberOf(node, "variations"), "plural"))) {
      const wording = wordingOf(below);
      if (wording) forms.set(form, wording);
    }
    return {
      position: position?.type === "number" ? position.value : undefined,
      specifier: stringOf(node, "formatSpecifier") ?? "lld",
      forms,
    };
  }

  function read(node: Node, inherited: Map<string, PluralVariable>, variant: string, form: string) {
    const own = membersOf(memberOf(node, "substitutions"));
    const variables = own.length === 0 ? inherited : new Map(inherited);
    for (const [name, below] of own) variables.set(name, variableOf(below));
    const wording = wordingOf(node);
    const spelled = wording && spellOut(wording, variables, (why) => complain(wording.line, why));
    for (const [inner, forms] of spelled ?? []) {
      // Within a plural form, a variable's own forms are a further plural.
      const isFurther = form !== "" && !forms.has("");
      const name = joinVariants(variant, isFurther ? joinVariants(form, inner) : inner);
      const known: Forms = variants.get(name) ?? new Map();
      for (const [category, sentence] of forms) known.set(category || form, sentence);
      variants.set(name, known);
    }
    for (const [kind, cases] of membersOf(memberOf(node, "variations"))) {
      for (const [name, below] of membersOf(cases)) {
        if (kind === "plural") read(below, variables, variant, name);
        else read(below, variables, joinVariants(variant, name === "other" ? "" : name), form);
      }
    }
  }

  if (localization) read(localization, new Map(), "", "");
  return variants;
}
